/* A glyph as a texture, which every renderer can scroll without filling its curves again. */
#pragma once

#include "glyph.h"

#include <gtk/gtk.h>

typedef struct {
    int width, height, scale;
    GdkRGBA colour;
} GwThumbnailFormat;

/* The glyph is centred on a baseline that all share, and shrunk only if it would not fit. */
GdkTexture *gw_thumbnail_new(const GwGlyph *glyph, const GwThumbnailFormat *format);
