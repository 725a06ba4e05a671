/* Shows the easel's glyph large, on its lines, and applies the tool in hand to it. */
#pragma once

#include "easel.h"
#include "glyph-actions.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type())
G_DECLARE_FINAL_TYPE(GwCanvas, gw_canvas, GW, CANVAS, GtkDrawingArea)

/* Called once. With the spacing tool, the glyph can be dragged out as @actions offer it. */
void gw_canvas_attach(GwCanvas *self, GwEasel *easel, GwGlyphActions *actions);
