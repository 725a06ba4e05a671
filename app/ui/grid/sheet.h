/* A grid of all the characters of the set on show. */
#pragma once

#include "desk.h"

#define GW_TYPE_SHEET (gw_sheet_get_type())
G_DECLARE_FINAL_TYPE(GwSheet, gw_sheet, GW, SHEET, GtkBox)

GtkWidget *gw_sheet_new(GwDesk *desk);
