/* Turns rasters into outlines, in the raster's own coordinates. */
#pragma once

#include "finish.h"
#include "raster.h"

/* Fits lines and curves to @contours, as gw_raster_find_contours() gives them. Detail smaller
 * than about a third of @grain pixels is smoothed away. */
GwOutline *gw_trace_contours(const GPtrArray *contours, float grain);

/* Traces a generated @field, thickening it if it is too faint to see. Where it has more or fewer
 * pieces or holes than its @skeleton, specks are dropped, and the edge is moved by a fraction of a
 * pixel if that mends it. */
GwOutline *gw_trace_field(const GwRaster *field, const GwRaster *skeleton, const GwFinish *finish);

/* The same for a field that was drawn from noise, which leaves much larger specks. */
GwOutline *gw_trace_sample(const GwRaster *field, const GwRaster *skeleton);
