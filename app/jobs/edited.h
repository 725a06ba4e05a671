/* The glyphs of a set as the designer sees them. Any thread. */
#pragma once

#include "glyph-set.h"

/* A new sorted array of every glyph of @set, edited and composed, with its marks set. The sliders
 * are left to a GwAdjuster. Glyphs that are as they were in an @earlier result, which may be NULL,
 * are shared with it, and so are outlines with @set: change none of them. */
GPtrArray *gw_list_edited(const GwGlyphSet *set, const GPtrArray *earlier);

/* A new array of the gunichar whose glyphs differ between two such arrays, or are in only one. */
GArray *gw_list_changes(const GPtrArray *earlier, const GPtrArray *later);
