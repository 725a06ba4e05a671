#pragma once

#include <glib.h>

typedef struct {
    guint8 grey, alpha;
} GwPixel;

/* Rows run from the top. */
typedef struct {
    int width, height;
    GwPixel *pixels;
} GwBitmap;

#define GW_MAX_MEGAPIXELS 120

gboolean gw_bytes_are_png(GBytes *bytes);

/* The caller frees the pixels. The size is checked before any are decoded. */
gboolean gw_png_decode(GBytes *png, GwBitmap *bitmap, GError **error);
