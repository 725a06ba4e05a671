/* Finds the generated glyphs that a designer should look at. */
#pragma once

#include "glyph.h"

/* A translated sentence, or NULL for no doubt. */
const char *gw_doubt_describe(GwDoubt doubt);
