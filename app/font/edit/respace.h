/* Gives glyphs the side bearings that the designer chose. */
#pragma once

#include "edit.h"

/* A new array of the sorted and composed @glyphs, sharing those that do not move. A composed letter
 * moves with its base. Outlines move by whole units of a font that has @scale to each of ours. */
GPtrArray *gw_respace(const GPtrArray *glyphs, const GwEdits *edits, float scale);

/* A copy of a @glyph of no components, with @left and @right added to its bearings. */
GwGlyph *gw_glyph_respace(const GwGlyph *glyph, float left, float right);
