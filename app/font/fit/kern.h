/* Kerns a font by the shapes of its glyphs. */
#pragma once

#include "kerning.h"

/* @glyphs are sorted. @kept, if not nullptr, is the kerning of the font that the glyphs of
 * GW_ORIGIN_FONT came from, and holds for every pair of two such. */
GwKerning *gw_kern(const GPtrArray *glyphs, const GwKerning *kept);
