/* Encodes glyphs as the Type 2 programs of a CFF table. */
#pragma once

#include "glyph.h"

#define GW_CHARSTRING_MAX_BYTES 65535

/* Appends @glyph as cubic curves in whole units, and returns the box of their ink. */
GwBox gw_charstring_append(GByteArray *bytes, const GwGlyph *glyph);
