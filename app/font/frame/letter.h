/* What framing knows of each letter: how it was drawn, and how such a letter usually is. */
#pragma once

#include "framing.h"

/* Letters of one kind are of one height in most fonts. The surest guides to size come first. */
typedef enum {
    GW_KIND_FLAT_CAPITAL, /* H */
    GW_KIND_CAPITAL,      /* O, and ideographs */
    GW_KIND_ASCENDING,    /* b */
    GW_KIND_FIGURE,
    GW_KIND_SMALL,         /* o */
    GW_KIND_SMALL_CAPITAL, /* a small letter in the form of its capital */
    GW_KIND_DESCENDING,    /* p */
    GW_KIND_IRREGULAR,     /* f, J, é */
    GW_KIND_SIGN,
    GW_N_KINDS,
} GwKind;

typedef struct {
    const GwTracedLetter *traced; /* nullptr for a finished glyph, which only sets an example */
    const GwOutline *outline;
    gunichar character;
    GwKind kind;
    GwBox drawn, usual;
    float pen;       /* as a multiple of the usual one */
    float own_scale; /* that would make it the usual size */

    /* These are what framing finds. The baseline is in the picture's units. */
    float scale, baseline;
    bool is_aligned; /* on a line with its neighbours, as in print */
} GwLetter;

/* Consecutive letters. */
typedef struct {
    GwLetter *letters;
    guint count;
} GwRun;

/* Fills in the measurements of letters that have their character and outline. */
bool gw_letters_measure(GwRun all, GwSkeletons *skeletons, GError **error);

/* Sets whether the small letters among finished @glyphs are capitals in form. */
bool gw_find_small_capitals(const GPtrArray *glyphs, GwSkeletons *skeletons, bool *has_them,
                            GError **error);

/* Takes from the front of @rest the letters of one picture, or of one row. Finished glyphs count as
 * one of each. Returns false when there are no more. */
bool gw_run_take_picture(GwRun *rest, GwRun *picture);
bool gw_run_take_row(GwRun *rest, GwRun *row);

/* In font units: how far a letter may be from a guide line and still be on it. */
constexpr float GW_ON_LINE = 45.0f;

static inline bool gw_letter_usually_sits(const GwLetter *letter)
{
    return fabsf(letter->usual.bottom) < GW_ON_LINE;
}

static inline float gw_letter_height(const GwLetter *letter)
{
    return gw_box_height(letter->drawn) * letter->scale;
}
