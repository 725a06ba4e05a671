/* Which letter lies where in a picture: what the import finds and the designer reviews.
 *
 * Coordinates are those of the picture once it is straightened, in the scene's units, from the
 * bottom left corner. A layout is plain data, which its holder may change at will. */
#pragma once

#include "geometry.h"

#include <glib.h>

typedef struct {
    float baseline;
    bool is_placed; /* by the designer, so that it holds whatever the letters suggest */
    float x_height; /* above the baseline, if the designer set it; else zero */
} GwLayoutRow;

/* A box takes the pieces of ink that lie mostly in it. A piece that several boxes share is cut
 * between them. Of several boxes with one character, the chosen or else the most typical is used.
 */
typedef struct {
    GwBox box;
    guint row;
    gunichar character; /* zero for a box that is skipped */
    bool is_guess;      /* from its shape alone */
    bool is_chosen;     /* by the designer, among those of its character */
} GwLayoutLetter;

typedef struct {
    float tilt;          /* of the scene's rows, in radians anticlockwise */
    float width, height; /* of the straightened picture */
    guint ground;        /* which of the picture's colours is the paper; zero for the likeliest */
    bool keeps_lines;    /* what passes for rules and boxes is part of the letters */
    GArray *rows;        /* of GwLayoutRow, from the top */
    GArray *letters;     /* of GwLayoutLetter, in reading order */
} GwLayout;

GwLayout *gw_layout_new(float width, float height);
void gw_layout_free(GwLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwLayout, gw_layout_free)

static inline GwLayoutRow *gw_layout_row(const GwLayout *layout, guint index)
{
    return &g_array_index(layout->rows, GwLayoutRow, index);
}

static inline GwLayoutLetter *gw_layout_letter(const GwLayout *layout, guint index)
{
    return &g_array_index(layout->letters, GwLayoutLetter, index);
}

/* Restores reading order after boxes have changed. Each keeps its row. */
void gw_layout_sort(GwLayout *layout);

/* The characters that are not skipped, a line for each row. */
char *gw_layout_get_text(const GwLayout *layout);

/* Gives the visible characters of @text, in order, to the boxes that are not skipped. Returns how
 * many characters were left over or, if negative, how many boxes were, which stay as they are. */
int gw_layout_relabel(GwLayout *layout, const char *text);

/* For storage. Parsing fails only on text that was damaged. */
char *gw_layout_to_string(const GwLayout *layout);
GwLayout *gw_layout_parse(const char *string, GError **error);

/* A new array of the gunichar that leave ink when @text is written, composed, with its repeats.
 * If @with_breaks, each run of blanks between them leaves one '\n' or else one ' '. */
GArray *gw_text_list_letters(const char *text, bool with_breaks);
