/* Says what is under way or how the set on show stands, and which device draws. */
#pragma once

#include "desk.h"
#include "devices.h"

#define GW_TYPE_STATUS_BAR (gw_status_bar_get_type())
G_DECLARE_FINAL_TYPE(GwStatusBar, gw_status_bar, GW, STATUS_BAR, GtkBox)

/* Both must outlast its use. */
GwStatusBar *gw_status_bar_new(GwDesk *desk, GwDevices *devices);

/* nullptr for none. */
void gw_status_bar_show_activity(GwStatusBar *self, const char *activity);
void gw_status_bar_show_progress(GwStatusBar *self, double fraction);

/* In a narrow window it appears only when there is something to cancel or resume. */
void gw_status_bar_set_context(GwStatusBar *self, bool shows_set, bool is_narrow);
