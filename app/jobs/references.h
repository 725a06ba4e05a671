/* The glyphs that decide the look of a set. Any thread. */
#pragma once

#include "glyph-set.h"

bool gw_is_reference(const GwGlyph *glyph, const GwGlyphEdit *edit);

/* A new array of the key letters of @set, then the glyphs that the designer marked, then the rest
 * of the designer's own, all as they were edited. Only the key letters count as generated.
 * @favourites, unless it is nullptr, is set to the number before that rest. */
GPtrArray *gw_list_references(const GwGlyphSet *set, guint *favourites);
