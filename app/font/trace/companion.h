/* The bold and oblique of a font. Both change @glyphs, which no one else holds, in place. */
#pragma once

#include "glyph.h"

constexpr float GW_OBLIQUE_SLANT = 0.2f;

/* Emboldening comes before composing. But nothing is composed of full-width glyphs or kerned by
 * them, and there are thousands, so they can wait until it is known which are wanted. Those are
 * measured in the
 * @regular font. */
void gw_glyphs_embolden_proportional(GPtrArray *glyphs);
void gw_glyphs_embolden_full_width(GPtrArray *glyphs, const GPtrArray *regular);

/* Comes after composing and kerning; moves components and anchors too. */
void gw_glyphs_slant(GPtrArray *glyphs);
