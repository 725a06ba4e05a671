/* One character of the grid, which may still be waiting for its glyph. Main thread only. */
#pragma once

#include "glyph.h"

#include <glib-object.h>

#define GW_TYPE_CELL (gw_cell_get_type())
G_DECLARE_FINAL_TYPE(GwCell, gw_cell, GW, CELL, GObject)

GwCell *gw_cell_new(gunichar character);
gunichar gw_cell_get_character(GwCell *self);

/* NULL until it is drawn. */
GwGlyph *gw_cell_get_glyph(GwCell *self);

/* Whether its glyph is generated and has ink, so that variations can be drawn. */
gboolean gw_cell_can_vary(GwCell *self);

/* Emits "changed". */
void gw_cell_set_glyph(GwCell *self, GwGlyph *glyph);
