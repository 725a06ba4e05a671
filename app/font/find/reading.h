/* The three ways to read a page: as one letter, as a given text, or by its shapes alone. */
#pragma once

#include "align.h"
#include "layout.h"
#include "recognise.h"

typedef struct {
    GArray *letters; /* of GwLayoutLetter, in the page's pixels; rows need only rise */
    float misfit;    /* for each letter, in the units of gw_pattern_misfit() */
    char *doubt;     /* what was found, where that is not what was asked for; else nullptr */
    bool has_failed;
} GwReading;

void gw_reading_clear(GwReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwReading, gw_reading_clear)

/* For all three, the page must have a piece that is not clutter. */
GwReading gw_read_letter(GwPage *page, const GwPattern *pattern);

/* @text is an array of GwWanted. It takes longer if it @may_cut letters that touch. */
GwReading gw_read_text(GwPage *page, const GArray *text, bool may_cut, GCancellable *cancellable);

/* One way to match a text with a page. */
typedef struct {
    GArray *atoms, *matches;
    float misfit, worst;
    guint left_over; /* shapes of a letter's size, in the rows that were read */
} GwAttempt;

/* Sets the doubt and failure of a @reading that follows @attempt. @atoms are those of @page,
 * uncut. */
void gw_judge_reading(GwReading *reading, const GwPage *page, const GArray *atoms,
                      const GArray *text, const GwAttempt *attempt);

/* Fails only when a skeleton font is missing or damaged. */
bool gw_read_shapes(GwPage *page, GwRecogniser *recogniser, GwReading *reading, GError **error);
