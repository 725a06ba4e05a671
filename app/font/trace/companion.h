/* The bold and oblique of a font. Both change @glyphs, which no one else holds, in place. */
#pragma once

#include "glyph.h"

#define GW_OBLIQUE_SLANT 0.2f

/* Comes before composing. */
void gw_glyphs_embolden(GPtrArray *glyphs);

/* Comes after composing and kerning; moves components and anchors too. */
void gw_glyphs_slant(GPtrArray *glyphs);
