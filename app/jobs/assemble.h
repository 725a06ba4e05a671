/* Makes a finished font of a glyph set. */
#pragma once

#include "font.h"
#include "glyph-set.h"

/* @set has at least one glyph. $SOURCE_DATE_EPOCH, if it is set, dates the font. */
GwFont *gw_assemble(const GwGlyphSet *set, GwFontStyle style);
