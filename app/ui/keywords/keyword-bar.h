/* Where the designer writes a brief, and learns how the model takes its words. It has a worker of
 * its own, so that advice never waits for a drawing. Enter activates win.draw-candidates. */
#pragma once

#include "candidate.h"

#include <gtk/gtk.h>

#define GW_TYPE_KEYWORD_BAR (gw_keyword_bar_get_type())
G_DECLARE_FINAL_TYPE(GwKeywordBar, gw_keyword_bar, GW, KEYWORD_BAR, GtkBox)

/* nullptr clears the words and restores the defaults. */
void gw_keyword_bar_show_brief(GwKeywordBar *self, const GwBrief *brief);

void gw_keyword_bar_set_narrow(GwKeywordBar *self, bool is_narrow);

bool gw_keyword_bar_has_keywords(GwKeywordBar *self);

/* The brief, with no seed and valid until the bar changes. If it cannot be used, the bar says why
 * and this is nullptr. */
const GwBrief *gw_keyword_bar_finish_brief(GwKeywordBar *self);
