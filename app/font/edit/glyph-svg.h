/* One glyph as an SVG file, to be edited elsewhere and brought back. Any thread. */
#pragma once

#include "glyph.h"

GBytes *gw_glyph_to_svg(const GwGlyph *glyph);

/* A new file name, such as "A_.svg". */
char *gw_glyph_svg_name(gunichar character);
