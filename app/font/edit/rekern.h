/* Lays the designer's pairs over the kerning of a font. */
#pragma once

#include "edit.h"
#include "kerning.h"

/* New kerning for the @chosen among the @glyphs of a font; both are sorted. Its values are those of
 * @kerning times @scale, but for the pairs of @edits and their accented forms. */
GwKerning *gw_rekern(const GwKerning *kerning, const GPtrArray *glyphs, const GPtrArray *chosen,
                     const GwEdits *edits, float scale);
