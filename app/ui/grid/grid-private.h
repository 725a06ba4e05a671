#pragma once

#include "glyph-grid.h"
#include "tile.h"
#include "tiling.h"

struct _GwGrid {
    GtkWidget parent_instance;
    GwDesk *desk;
    GwListing *listing;
    GwTiling tiling;
    GtkAdjustment *zoom, *vadjustment, *hadjustment;
    int allocated_width, allocated_height;
    bool is_allocating, is_steering; /* the second while it moves its own adjustment */

    GtkWidget *headings[GW_N_SECTIONS];
    GHashTable *tiles; /* by character: those in view, and the cursor's */
    GPtrArray *spare_tiles;
    guint tick;

    GHashTable *selection;   /* a set of characters */
    gunichar cursor, anchor; /* both listed, unless nothing is; Shift selects between them */
    bool follows_cursor;     /* until the designer scrolls */
    gunichar pressed;        /* is selected alone when the button is let go */
    double zoom_before_pinch;
};

typedef enum {
    GW_SELECT_ONLY,
    GW_SELECT_RANGE,
    GW_SELECT_TOGGLE,
} GwSelectMode;

/* glyph-grid.c: the y of the top of the view, and the positions of the cells from there to its
 * bottom. */
int gw_grid_get_top(GwGrid *self);
void gw_grid_get_range(GwGrid *self, int *first, int *end);

/* grid-tiles.c */
void gw_grid_init_headings(GwGrid *self);
void gw_grid_update_headings(GwGrid *self);
void gw_grid_update_tiles(GwGrid *self);
void gw_grid_update_tiles_soon(GwGrid *self);
void gw_grid_allocate_children(GwGrid *self);
void gw_grid_repaint(GwGrid *self);

/* nullptr if @character has none at present. */
GwTile *gw_grid_find_tile(GwGrid *self, gunichar character);

/* grid-selection.c */
bool gw_grid_is_selected(GwGrid *self, gunichar character);
void gw_grid_select(GwGrid *self, gunichar character, GwSelectMode mode);
void gw_grid_select_all(GwGrid *self);
void gw_grid_follow_desk(GwGrid *self);

/* After the listing has changed, in which the cursor was at @position. */
void gw_grid_prune_selection(GwGrid *self, int position);

/* grid-input.c */
void gw_grid_init_input(GwGrid *self);
