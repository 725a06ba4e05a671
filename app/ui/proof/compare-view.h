/* Glyph sets side by side. */
#pragma once

#include "desk.h"

#define GW_TYPE_COMPARE_VIEW (gw_compare_view_get_type())
G_DECLARE_FINAL_TYPE(GwCompareView, gw_compare_view, GW, COMPARE_VIEW, GtkBox)

GtkWidget *gw_compare_view_new(GwDesk *desk);
