/* The sliders of a font. */
#pragma once

#include "desk.h"

#define GW_TYPE_ADJUST_PANEL (gw_adjust_panel_get_type())
G_DECLARE_FINAL_TYPE(GwAdjustPanel, gw_adjust_panel, GW, ADJUST_PANEL, GtkBox)

GtkWidget *gw_adjust_panel_new(GwDesk *desk);
