/* Glyphs of the skeleton fonts, to be spaced and kerned. */
#pragma once

#include "skeleton.h"

#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

/* A new sorted array, with the font's own bearings. */
GPtrArray *load_glyphs(GwSkeletonStyle style, const char *characters, GwOrigin origin);

/* The glyph of the first character of @text, which must be there. */
GwGlyph *glyph_of(const GPtrArray *glyphs, const char *text);
