/* Shows and edits the selected glyph. */
#pragma once

#include "desk.h"

#define GW_TYPE_INSPECTOR (gw_inspector_get_type())
G_DECLARE_FINAL_TYPE(GwInspector, gw_inspector, GW, INSPECTOR, GtkBox)

GtkWidget *gw_inspector_new(GwDesk *desk);
