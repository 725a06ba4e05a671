/* A character's drawing, in the units that every Glyphwright font shares. */
#pragma once

#include "outline.h"

constexpr int GW_UNITS_PER_EM = 1000;
constexpr int GW_CAP_HEIGHT = 700;
constexpr int GW_MAX_GLYPHS = 65000;

/* The distance between two such coordinates still fits a font's 16 bits. */
constexpr int GW_MAX_COORDINATE = 16000;

/* Project files store these values. */
typedef enum {
    GW_ORIGIN_FONT = 0,    /* the designer's, with its own spacing */
    GW_ORIGIN_PICTURE = 1, /* the designer's, traced and spaced by us */
    GW_ORIGIN_GENERATED = 2,
    GW_ORIGIN_COMPOSED = 3, /* from other glyphs of the font */
} GwOrigin;

/* Why a generated glyph needs a look. Project files store these values. */
typedef enum {
    GW_DOUBT_NONE = 0,
    GW_DOUBT_BLANK = 1,
    GW_DOUBT_BROKEN = 2,
    GW_DOUBT_WEIGHT = 3,
    GW_DOUBT_HEIGHT = 4,
    GW_N_DOUBTS,
} GwDoubt;

/* What a set's edits say of a glyph. Drawn glyphs have none. */
typedef enum {
    GW_NO_MARKS = 0,
    GW_MARK_LOCKED = 1 << 0,
    GW_MARK_REFERENCE = 1 << 1,
    GW_MARK_REPLACED = 1 << 2, /* its outline */
    GW_MARK_RESPACED = 1 << 3,
} GwMarks;

constexpr int GW_MAX_COMPONENTS = 4;

/* Another glyph of the font, which has no components itself, moved by @offset. */
typedef struct {
    gunichar character;
    GwPoint offset;
} GwComponent;

typedef enum {
    GW_ANCHOR_TOP,
    GW_ANCHOR_BOTTOM,
    GW_ANCHOR_OGONEK,
    GW_N_ANCHORS,
} GwAnchorKind;

/* Where marks of one kind go. A combining mark has one anchor, by which it is attached. */
typedef struct {
    bool is_set;
    GwPoint at;
} GwAnchor;

/* Counted; other threads may read a glyph once its maker has handed it over. */
typedef struct {
    gunichar character;
    GwOrigin origin;
    float advance;
    GwOutline *outline; /* all of its ink, that of any components included */
    guint n_components; /* with any, it has no contours of its own */
    GwComponent components[GW_MAX_COMPONENTS];
    GwAnchor anchors[GW_N_ANCHORS];
    gunichar base; /* the letter that it was composed on and is spaced like, or zero */
    GwDoubt doubt;
    GwMarks marks;
} GwGlyph;

/* Takes @outline. */
GwGlyph *gw_glyph_new(gunichar character, GwOrigin origin, GwOutline *outline, float advance);
GwGlyph *gw_glyph_copy(const GwGlyph *glyph);

/* A copy that shares the outline, which must then not change. */
GwGlyph *gw_glyph_copy_shallow(const GwGlyph *glyph);

GwGlyph *gw_glyph_ref(GwGlyph *glyph);
void gw_glyph_unref(GwGlyph *glyph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGlyph, gw_glyph_unref)

bool gw_glyph_equal(const GwGlyph *a, const GwGlyph *b);

/* Moves the outline and the anchors to the right. Components are left to the caller. */
void gw_glyph_move_across(GwGlyph *glyph, float shift);

/* An array that owns the glyphs added to it. */
GPtrArray *gw_glyph_array_new();

/* Adds a reference to each glyph of @more. */
void gw_glyph_array_extend(GPtrArray *glyphs, const GPtrArray *more);

/* Sorts an array of glyphs by character. */
void gw_glyph_array_sort(GPtrArray *glyphs);

/* The glyph of @character in an array, or nullptr. */
GwGlyph *gw_glyph_array_find(const GPtrArray *glyphs, gunichar character);

/* The same in an array that is sorted, in logarithmic time. */
GwGlyph *gw_glyph_array_search(const GPtrArray *glyphs, gunichar character);

static inline bool gw_glyph_lacks_ink(const GwGlyph *glyph)
{
    return glyph->outline->len == 0 && !g_unichar_isspace(glyph->character);
}

/* Whether the model gave nothing for a glyph that should have ink. */
static inline bool gw_glyph_has_failed(const GwGlyph *glyph)
{
    return glyph->doubt == GW_DOUBT_BLANK && glyph->outline->len == 0 &&
           (glyph->marks & GW_MARK_REPLACED) == 0;
}

/* Han, kana and Hangul are sized by the em and centred in it; all else by the cap height. */
static inline bool gw_character_is_full_width(gunichar character)
{
    return g_unichar_iswide(character);
}
