/* Lists the project's glyph sets, to show, rename or delete one. F2 and Delete act on the row that
 * has the focus. */
#pragma once

#include "desk.h"

#define GW_TYPE_SET_LIST (gw_set_list_get_type())
G_DECLARE_FINAL_TYPE(GwSetList, gw_set_list, GW, SET_LIST, GtkPopover)

GtkWidget *gw_set_list_new(GwDesk *desk);
