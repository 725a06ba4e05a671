/* Places in a distance field where two strokes barely touch, or barely fail to. */
#pragma once

#include "raster.h"

typedef struct {
    int column, row;
    float depth; /* in pixels, and positive where they touch */
} GwJunction;

/* Of GwJunction, the shallowest first. */
GArray *gw_find_junctions(const GwRaster *field);

/* Parts strokes that touch there, or joins those that do not. A @share of -1 undoes that. */
void gw_reverse_junction(GwRaster *field, GwJunction junction, float share);
