/* Finds the edges of a generated field, and gives them their skeleton's pieces and holes where a
 * slight change can. */
#pragma once

#include "raster.h"

typedef enum {
    GW_MEND_LETTER,
    GW_MEND_DENSE,  /* with many strokes that nearly touch, each of which is joined or parted alone
                     */
    GW_MEND_SAMPLE, /* drawn from noise, which leaves much larger specks */
} GwMending;

/* As gw_raster_find_contours() gives them. A @field too faint to see is thickened. Where it has
 * more or fewer pieces or holes than its @skeleton, specks are dropped, and the edge is moved by a
 * fraction of a pixel if that mends it. */
GPtrArray *gw_mend_contours(const GwRaster *field, const GwRaster *skeleton, GwMending mending);
