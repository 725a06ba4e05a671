/* The three ways to read a page: as one letter, as a given text, or by its shapes alone. */
#pragma once

#include "align.h"
#include "layout.h"
#include "recognise.h"

typedef struct {
    GArray *letters; /* of GwLayoutLetter, in the page's pixels; rows need only rise */
    float misfit;    /* for each letter, in the units of gw_pattern_misfit() */
    char *doubt;     /* what was found, where that is not what was asked for; else NULL */
    gboolean has_failed;
} GwReading;

void gw_reading_clear(GwReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwReading, gw_reading_clear)

/* For all three, the page must have a piece that is not clutter. */
GwReading gw_read_letter(GwPage *page, const GwPattern *pattern);

/* @text is an array of GwWanted. It takes longer if it @may_cut letters that touch. */
GwReading gw_read_text(GwPage *page, const GArray *text, gboolean may_cut,
                       GCancellable *cancellable);

/* Sets the doubt and failure of a @reading that has @matches for its @text, and passed over
 * @left_over shapes. @atoms are those of the page, uncut. */
void gw_judge_reading(GwReading *reading, const GArray *atoms, const GArray *text,
                      const GArray *matches, guint left_over);

/* Fails only when a skeleton font is missing or damaged. */
gboolean gw_read_shapes(GwPage *page, GwRecogniser *recogniser, GwReading *reading, GError **error);
