/* Builds accented letters and look-alikes from a font's own glyphs. */
#pragma once

#include "glyph.h"

/* Sets the anchors of @glyphs, which are sorted and which no one else holds, and adds those of
 * the UTF-8 @characters that they lack and can make. */
void gw_compose(GPtrArray *glyphs, const char *characters);
