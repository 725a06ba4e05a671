/* Decoded pictures. They stay as their files hold them, since a photo is too large to copy. */
#pragma once

#include "image.h"

#include <cairo.h>

typedef struct {
    int width, height; /* as stored */
    int channels;      /* grey, RGB or RGBA */
    gsize stride;
    GBytes *samples;
    int orientation; /* as in Exif; 0 is upright too */
} GwPixels;

/* Each checks the picture's size before it decodes any of it. */
typedef bool GwDecodeFunc(GBytes *bytes, GwPixels *pixels, GError **error);
GwDecodeFunc gw_decode_png, gw_decode_jpeg, gw_decode_webp, gw_decode_bmp, gw_decode_tiff,
    gw_decode_gif;

/* Returns the samples, for a decoder to fill, or nullptr if there would be too many. */
guint8 *gw_pixels_allocate(GwPixels *pixels, guint width, guint height, int channels,
                           GError **error);

static inline bool gw_pixels_are_sideways(const GwPixels *pixels)
{
    return pixels->orientation >= 5;
}

/* Fills @image, which is clear, with @region of the upright picture. */
void gw_pixels_render(const GwPixels *pixels, cairo_rectangle_t region, GwImage *image);

/* Checks the size of a picture that another file holds, and decodes none of it. */
bool gw_check_embedded_picture(GBytes *bytes, GError **error);
