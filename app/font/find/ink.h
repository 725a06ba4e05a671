/* Tells ink from paper in a picture. */
#pragma once

#include "png-decode.h"
#include "raster.h"

/* Which channel tells them apart, and its typical value for each. */
typedef struct {
    gboolean by_alpha;
    int paper, ink;
    gboolean may_be_reversed; /* both tones touch the picture's edge */
} GwTones;

/* Returns FALSE for a picture with no contrast. */
gboolean gw_find_tones(const GwBitmap *bitmap, GwTones *tones);

/* The ink within @region, in pixels from the bottom left, or NULL if there is none. Large ink is
 * averaged down; @placement maps the raster back to the picture. */
GwRaster *gw_crop_to_ink(const GwBitmap *bitmap, GwTones tones, GwBox region,
                         GwPlacement *placement);
