/* Shows a cell: its glyph on a baseline, and the character that it stands for. */
#pragma once

#include "cell.h"

#include <gtk/gtk.h>

#define GW_TYPE_TILE (gw_tile_get_type())
G_DECLARE_FINAL_TYPE(GwTile, gw_tile, GW, TILE, GtkBox)

/* Makes a tile for each GwCell of a list. */
GtkListItemFactory *gw_tile_factory_new(void);
