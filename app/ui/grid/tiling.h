/* Where the cells and headings of a listing lie, in pixels from the top of all of them. Nothing
 * here takes longer for a longer listing. */
#pragma once

#include "listing.h"

typedef struct {
    int x, y, width, height;
} GwPlace;

typedef struct {
    const GwListing *listing;
    int width, columns;
    int cell_height, heading_height;
    int tops[GW_N_SECTIONS + 1]; /* of each section's heading, then the bottom of the last row */
} GwTiling;

/* Cells are at least @cell_width wide, where one fits, and widen to fill @width. */
GwTiling gw_tiling_arrange(const GwListing *listing, int width, int cell_width, int cell_height,
                           int heading_height);

int gw_tiling_get_height(const GwTiling *tiling);
GwPlace gw_tiling_place_cell(const GwTiling *tiling, int position);
GwPlace gw_tiling_place_heading(const GwTiling *tiling, GwSection section);

/* The position of the first cell that ends below @y, or the listing's length. */
int gw_tiling_find_below(const GwTiling *tiling, int y);

/* The position of the cell that lies @count rows below that at @position, or as near as may be. */
int gw_tiling_move(const GwTiling *tiling, int position, int count);
