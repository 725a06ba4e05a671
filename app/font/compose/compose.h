/* Builds accented letters and look-alikes from a font's own glyphs. All @characters are UTF-8. */
#pragma once

#include "glyph.h"

/* Sets the anchors of @glyphs, which are sorted and which no one else holds, and adds those of
 * the @characters that they lack and can make, with the parts of these. They stay sorted. */
void gw_compose(GPtrArray *glyphs, const char *characters);

/* The same in a new array, leaving @glyphs as they are. These may be in any order, and shared. */
GPtrArray *gw_compose_copy(const GPtrArray *glyphs, const char *characters);

/* A new array of the gunichar that must be drawn before gw_compose() can give all @characters.
 * @n_glyphs, unless it is nullptr, is set to the number that the font will then have. */
GArray *gw_compose_list_needs(const GPtrArray *glyphs, const char *characters, guint *n_glyphs);
