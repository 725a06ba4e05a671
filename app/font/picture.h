/* Finds the ink in a picture of one letter. */
#pragma once

#include "raster.h"

typedef struct {
    GwOutline *outline; /* in the picture's pixels, from its bottom left corner */
    int width, height;
    float stroke_width;
} GwPicture;

/* Ink may be dark on light, light on dark, or anything on a clear background. */
GwPicture *gw_picture_new_from_png(GBytes *png, GError **error);
void gw_picture_free(GwPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPicture, gw_picture_free)
