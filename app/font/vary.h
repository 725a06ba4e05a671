/* Differences that a seed decides and the models would average away. */
#pragma once

#include "glyph.h"
#include "raster.h"

/* Factors, each near 1, that make another member of the same family. */
typedef struct {
    float width, weight, x_height;
} GwProportions;

/* Seed 0 changes nothing, and any run of seeds is spread evenly. */
GwProportions gw_proportions_for_seed(guint32 seed);

/* The weight changes in a letter's distance field, and the rest once that is traced. */
void gw_field_reweigh(GwRaster *field, GwProportions proportions);
void gw_glyph_reproportion(GwGlyph *glyph, GwProportions proportions);

/* Tilts a letter or figure, and lifts or lowers it. Others stay as they are. */
void gw_glyph_bounce(GwGlyph *glyph, guint32 seed);
