/* Scrolls through a listing under its headings. Only the cells in view have widgets, so it is as
 * quick with 65,000 characters as with 95. (GtkGridView has no sections.)
 *
 * Signals:
 *   selection-changed ()
 *   menu-requested (GdkRectangle *)   for the selection, beside that part of the grid
 *   typed (guint)                     the designer wants to go to this character */
#pragma once

#include "desk.h"
#include "listing.h"

#define GW_TYPE_GRID (gw_grid_get_type())
G_DECLARE_FINAL_TYPE(GwGrid, gw_grid, GW, GRID, GtkWidget)

/* Once, before it is shown. */
void gw_grid_set_desk(GwGrid *self, GwDesk *desk);

/* Takes @listing. What it leaves out is selected no longer. */
void gw_grid_set_listing(GwGrid *self, GwListing *listing);
const GwListing *gw_grid_get_listing(GwGrid *self);

/* A new array of gunichar, in the order shown. */
GArray *gw_grid_list_selected(GwGrid *self);

/* Brings the cell that has the keyboard into view. */
void gw_grid_show_cursor(GwGrid *self);

/* Goes back to the selection, or to the top if there is none. */
void gw_grid_rewind(GwGrid *self);

/* Each step of its value doubles the size of the cells, and zero is their usual size. */
GtkAdjustment *gw_grid_get_zoom(GwGrid *self);
void gw_grid_zoom_by(GwGrid *self, double steps);
