/* The easel's glyph between its neighbours, with the font's sliders, and its bearings as numbers.
 */
#pragma once

#include "easel.h"

#define GW_TYPE_BEARINGS (gw_bearings_get_type())
G_DECLARE_FINAL_TYPE(GwBearings, gw_bearings, GW, BEARINGS, GtkBox)

/* Called once. */
void gw_bearings_attach(GwBearings *self, GwEasel *easel);
