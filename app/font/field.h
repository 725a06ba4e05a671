/* The signed distance fields that the models read and write, and the frame they are drawn in. */
#pragma once

#include "glyph.h"
#include "raster.h"

constexpr int GW_FIELD_SIDE = 128;
constexpr gsize GW_FIELD_SIZE = (gsize) GW_FIELD_SIDE * GW_FIELD_SIDE;

/* The distance from the edge, in pixels, at which a field reaches 1 on ink and -1 on paper. */
constexpr int GW_FIELD_REACH = 8;

/* From font units to the frame: ink centred across, on the baseline unless it is full-width.
 * A @zoom below 1 shrinks letters that would overflow. */
GwPlacement gw_field_placement(const GwGlyph *glyph, float zoom);

GwRaster *gw_field_new(const GwGlyph *glyph, float zoom);

/* How much two letters differ in construction, from 0 to 2, whatever their size and weight. */
float gw_field_unlikeness(const GwRaster *a, const GwRaster *b);
