/* What a designer has changed in a font. Edits lie over its drawn glyphs and never destroy them.
 * Lengths are in the units of glyph.h. */
#pragma once

#include "adjust.h"

/* Project files store the values of both. */
typedef enum {
    GW_DRAWING_BY_HAND = 0, /* inked, or dropped in */
    GW_DRAWING_ALTERNATIVE = 1,
    GW_DRAWING_FROZEN = 2, /* a composed letter, as it was when it was locked */
} GwDrawingKind;

typedef enum {
    GW_REFERENCE_IF_OWN = 0,
    GW_REFERENCE_ALWAYS = 1,
    GW_REFERENCE_NEVER = 2,
} GwReferenceChoice;

/* All zero but for its character, it changes nothing. */
typedef struct {
    gunichar character;
    GwGlyph *drawing; /* replaces the outline and advance, or nullptr */
    GwDrawingKind kind;
    guint take; /* the number of the last alternative that was chosen, or zero */
    bool is_locked;
    bool is_accepted; /* in spite of its doubt */
    GwReferenceChoice reference;
    float left, right; /* added to the side bearings */
} GwGlyphEdit;

/* It holds for the accented forms of both letters too, unless they have an edit of their own. */
typedef struct {
    gunichar first, second;
    float value; /* in place of the automatic kerning */
} GwPairEdit;

typedef struct {
    GArray *glyphs; /* GwGlyphEdit, by character */
    GArray *pairs;  /* GwPairEdit, by first character and then by second */
    GwAdjustment adjustment;
} GwEdits;

GwEdits *gw_edits_new();
GwEdits *gw_edits_copy(const GwEdits *edits);
void gw_edits_free(GwEdits *edits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwEdits, gw_edits_free)

bool gw_edits_are_empty(const GwEdits *edits);

/* Borrows its drawing from @edits. For a glyph with no edit, one that changes nothing. */
GwGlyphEdit gw_edits_get_glyph(const GwEdits *edits, gunichar character);
bool gw_glyph_edit_is_empty(const GwGlyphEdit *edit);

/* Adds or replaces the edit of a glyph, with a reference to its drawing. */
void gw_edits_put_glyph(GwEdits *edits, const GwGlyphEdit *edit);

/* nullptr if that very pair has not been edited. */
const GwPairEdit *gw_edits_find_pair(const GwEdits *edits, gunichar first, gunichar second);

/* Adds or replaces the edit of a pair. */
void gw_edits_put_pair(GwEdits *edits, const GwPairEdit *pair);
void gw_edits_remove_pair(GwEdits *edits, gunichar first, gunichar second);
