/* What a glyph set still needs from the model. */
#pragma once

#include "glyph-set.h"

/* A new array of the gunichar that @set asks for and lacks. Its key letters are among them, as
 * drawing those again gives the whole font one finish. */
GArray *gw_list_missing(const GwGlyphSet *set);
