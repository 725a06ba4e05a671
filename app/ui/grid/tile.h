/* One cell of the grid: a glyph on its baseline, the character that it stands for, and badges.
 * Painting is slow, so the grid chooses when it happens; until then a tile shows what it had. */
#pragma once

#include "adjust.h"

#include <gtk/gtk.h>

/* A tile is this much taller than its glyph's picture. */
constexpr int GW_CAPTION_HEIGHT = 20;

#define GW_TYPE_TILE (gw_tile_get_type())
G_DECLARE_FINAL_TYPE(GwTile, gw_tile, GW, TILE, GtkWidget)

gunichar gw_tile_get_character(GwTile *self);

/* @glyph is nullptr until it is drawn. */
void gw_tile_show(GwTile *self, gunichar character, GwGlyph *glyph);
void gw_tile_set_selected(GwTile *self, bool is_selected);

/* Whether its glyph, size, scale or colour has changed since it was painted, or it was told so. */
bool gw_tile_is_stale(GwTile *self);
void gw_tile_make_stale(GwTile *self);

/* Once it has been allocated. */
void gw_tile_paint(GwTile *self, const GwAdjuster *adjuster);
