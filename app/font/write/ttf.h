#pragma once

#include "glyph.h"

/* A TrueType font of @glyphs, which are sorted by character. @unix_time dates it. */
GBytes *gw_ttf_new(const char *family, const GPtrArray *glyphs, gint64 unix_time, GError **error);
