/* Glyphs that are little more than a bar, which the font's own signs give better than the model.
 * Each function returns a new glyph of @character. */
#pragma once

#include "habits.h"

/* Polish ł or Ł. */
GwGlyph *gw_slash_letter(const GwHabits *habits, gunichar character, const GwGlyph *letter,
                         const GwGlyph *hyphen);

/* One bar of @equals, level with the middle of @plus. nullptr if it has no lower half. */
GwGlyph *gw_make_minus(const GwHabits *habits, gunichar character, const GwGlyph *equals,
                       const GwGlyph *plus);
