/* The glyphs of a set as the designer sees them. Any thread. */
#pragma once

#include "glyph-set.h"
#include "original.h"

/* A new sorted array of the glyphs of @set, with their outlines replaced and composed, but not yet
 * respaced. Given the font that it extends, they are exactly that font's. They may be shared.
 * Of a bold, the full-width glyphs are still regular. */
GPtrArray *gw_gather_glyphs(const GwGlyphSet *set, GwOriginal *original, bool is_bold);

/* A new sorted array of every glyph of @set, edited and composed, with its marks set. The sliders
 * are left to a GwAdjuster. Glyphs that are as they were in an @earlier result, which may be
 * nullptr, are shared with it, and so are outlines with @set: change none of them. */
GPtrArray *gw_list_edited(const GwGlyphSet *set, const GPtrArray *earlier);

/* A new reference to one glyph of that array, or nullptr. */
GwGlyph *gw_find_edited(const GwGlyphSet *set, gunichar character);

/* A new array of the gunichar whose glyphs differ between two such arrays, or are in only one. */
GArray *gw_list_changes(const GPtrArray *earlier, const GPtrArray *later);
