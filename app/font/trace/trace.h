/* Turns rasters into outlines, in the raster's own coordinates. */
#pragma once

#include "finish.h"
#include "mend.h"

/* Fits lines and curves to @contours, as gw_raster_find_contours() gives them. Detail smaller
 * than about a third of @grain pixels is smoothed away. */
GwOutline *gw_trace_contours(const GPtrArray *contours, float grain);

/* Mends a generated @field by its @skeleton, and traces it. */
GwOutline *gw_trace_field(const GwRaster *field, const GwRaster *skeleton, GwMending mending,
                          const GwFinish *finish);

/* The same for a field that was drawn from noise. */
GwOutline *gw_trace_sample(const GwRaster *field, const GwRaster *skeleton);
