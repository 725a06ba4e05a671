/* Other drawings of one glyph, with the finish of its font. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

/* Alternatives are numbered from 1, and a number always gives the same one. @glyph is borrowed. */
typedef void (*GwAlternativeFunc)(GwGlyph *glyph, guint take, gpointer data);

/* Hands up to @count to @func as each is drawn, from the first whose number is above @after.
 * Those that are blank, or too like one before them, are passed over. */
bool gw_draw_alternatives(GwEngine *engine, const GwGlyphSet *set, gunichar character, guint after,
                          guint count, GwAlternativeFunc func, gpointer data,
                          GCancellable *cancellable, GError **error);

/* Stores @glyph, the alternative numbered @take, in place of the set's own. */
bool gw_choose_alternative(GwProject *project, const GwGlyphSet *set, GwGlyph *glyph, guint take,
                           GError **error);

/* Draws and chooses the alternative after the last that was chosen. Fails for a locked glyph. */
bool gw_regenerate(GwEngine *engine, GwProject *project, const GwGlyphSet *set, gunichar character,
                   GCancellable *cancellable, GError **error);
