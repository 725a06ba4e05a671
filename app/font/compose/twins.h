/* Characters that share one shape, such as Latin H, Greek Η and Cyrillic Н. */
#pragma once

#include "glyph.h"

/* The group of @character in UTF-8, with itself among them, or an empty string. */
const char *gw_twins_list(gunichar character);

/* Whether @glyph has the printed form that its twins share, not a cursive or small capital one. */
bool gw_twin_is_plain(const GwGlyph *glyph);
