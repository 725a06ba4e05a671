/* One picture of a review, which is also its thumbnail among the others. */
#pragma once

#include "draft.h"
#include "worker.h"

#include <gtk/gtk.h>

typedef enum {
    GW_STANDING_SOUND,
    GW_STANDING_DOUBTFUL,
    GW_STANDING_FAULTY
} GwStanding;

typedef struct {
    GwSource *source;
    GwDraft *draft;
    int preview_side;
    char *kept;    /* the layout as the project last got it, or as it was found */
    bool is_stale; /* its text has yet to be searched for */
    GtkWidget *tile;
    GtkLabel *caption;
} GwReviewPage;

/* Its tile is floating, for the caller to show. */
GwReviewPage *gw_review_page_new(const GwArrival *arrival);
void gw_review_page_free(GwReviewPage *page);
void gw_review_page_update_tile(GwReviewPage *page);

/* A sentence on how the labels stand. */
char *gw_review_page_describe(const GwReviewPage *page, GwStanding *standing);

/* The style class for @standing, in a list for gtk_widget_set_css_classes(). */
const char **gw_standing_get_classes(GwStanding standing);
