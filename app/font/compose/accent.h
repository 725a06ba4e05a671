/* Puts glyphs together as components. A glyph that is returned is a new one, of @character. */
#pragma once

#include "diacritics.h"
#include "habits.h"

GwGlyph *gw_share_glyph(gunichar character, const GwGlyph *twin);

/* If @base and @mark touch, the result is one plain outline. nullptr if @seat needs an anchor that
 * they do not share. */
GwGlyph *gw_accent_letter(const GwHabits *habits, gunichar character, const GwGlyph *base,
                          const GwGlyph *mark, GwSeat seat);

/* Once the sorted @glyphs have been scaled or slanted and rounded, a mark may be a unit away from
 * where the anchors put it. This moves the component back; the caller gathers the outline again. */
void gw_realign_marks(GPtrArray *glyphs);

/* A spacing accent. */
GwGlyph *gw_set_mark_apart(const GwHabits *habits, gunichar character, const GwGlyph *mark);

/* Makes one plain outline of a composite that no one else holds. */
void gw_dissolve_components(GwGlyph *glyph);
