/* A glyph as a texture, which every renderer can scroll without filling its curves again. */
#pragma once

#include "glyph.h"

#include <gtk/gtk.h>

typedef struct {
    int width, height, scale;
    GdkRGBA colour;
} GwMiniatureFormat;

/* The glyph is centred on a baseline that all share, and shrunk only if it would not fit. */
GdkTexture *gw_miniature_new(const GwGlyph *glyph, const GwMiniatureFormat *format);
