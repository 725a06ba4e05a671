#pragma once

#include "font.h"

/* Writes a drawing of each glyph that has ink to the folder @path, as folder.h describes. */
bool gw_svg_glyphs_write(const GwFont *font, const char *path, GError **error);
