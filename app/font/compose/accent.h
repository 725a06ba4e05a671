/* Puts glyphs together as components. Each function returns a new glyph of @character. */
#pragma once

#include "diacritics.h"
#include "habits.h"

GwGlyph *gw_share_glyph(gunichar character, const GwGlyph *twin);

/* If @base and @mark touch, the result is one plain outline. NULL if @seat needs an anchor that
 * they do not share. */
GwGlyph *gw_accent_letter(const GwHabits *habits, gunichar character, const GwGlyph *base,
                          const GwGlyph *mark, GwSeat seat);

/* A spacing accent. */
GwGlyph *gw_set_mark_apart(const GwHabits *habits, gunichar character, const GwGlyph *mark);
