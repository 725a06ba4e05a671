/* Encodes glyphs as the Type 2 programs of a CFF table. */
#pragma once

#include "glyph.h"

constexpr int GW_CHARSTRING_MAX_BYTES = 65535;

typedef struct {
    GwBox ink, points; /* controls included */
} GwCharstringBoxes;

/* Appends @glyph as cubic curves in whole units. */
GwCharstringBoxes gw_charstring_append(GByteArray *bytes, const GwGlyph *glyph);
