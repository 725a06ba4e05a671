#pragma once

#include "glyph-set.h"

/* What the designer knows @set by, as plain text: its name, or else its number. */
char *gw_set_dup_title(const GwGlyphSet *set);
