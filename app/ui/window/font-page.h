/* The side panel's page for the whole font: its name, sliders, characters and references. */
#pragma once

#include "desk.h"

#include <adwaita.h>

#define GW_TYPE_FONT_PAGE (gw_font_page_get_type())
G_DECLARE_FINAL_TYPE(GwFontPage, gw_font_page, GW, FONT_PAGE, AdwBin)

GtkWidget *gw_font_page_new(GwDesk *desk, GtkWidget *sliders);
