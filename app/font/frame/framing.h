/* Gives traced letters the size, baseline and spacing that they have in a font.
 * As everywhere in app/font, y points up. */
#pragma once

#include "skeleton.h"

typedef struct {
    gunichar character;
    const GwOutline *outline; /* not empty; level, in the units of its picture */
    guint picture, row;       /* numbers that the letters of one picture, and of one row, share */
    float canvas_height;      /* of the picture, whose bottom edge is at zero */
    float baseline;           /* where the designer put it, or NAN */
    bool is_spare;            /* another drawing of the character is used: this one only informs */
    GBytes *file;   /* of the picture, or nullptr: our own SVGs say where their letter goes */
    float x_height; /* that the designer gave its row, or zero */
    bool is_chosen; /* by the designer, among the drawings of its character */
} GwTracedLetter;

/* @letters is an array of GwTracedLetter, picture by picture and in reading order. @glyphs holds
 * those that came from fonts. It gains a spaced glyph for each letter that is not spare, and is
 * sorted. Fails only when a skeleton font is missing or damaged. */
bool gw_frame_traced_letters(const GArray *letters, GwSkeletons *skeletons, GPtrArray *glyphs,
                             GError **error);

typedef struct {
    gunichar character; /* zero where it is unknown */
    GwBox box;
} GwLabelledBox;

/* The height of the baseline under a level row of at least one letter. */
float gw_frame_find_baseline(const GwLabelledBox *row, guint count);

/* How tall the small letters of such a row seem to be, or zero if it has none. */
float gw_frame_find_x_height(const GwLabelledBox *row, guint count);
