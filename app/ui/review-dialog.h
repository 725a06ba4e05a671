/* Asks which letter lies where in the pictures of a drop. Its signals carry arrays of GwSource:
 * "edited" (sources) has those whose layouts have changed, and comes again as the work goes on;
 * "accepted" (sources, left_out) has all of them, apart by whether they give any letter. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_REVIEW_DIALOG (gw_review_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwReviewDialog, gw_review_dialog, GW, REVIEW_DIALOG, AdwWindow)

/* Takes in the GwArrival of @arrivals, and shows the dialog. It must get one that has a review. */
void gw_review_dialog_add(GwReviewDialog *self, const GPtrArray *arrivals);
