#pragma once

#include "font.h"

/* An OpenType font with TrueType outlines. */
GBytes *gw_ttf_new(const GwFont *font, GError **error);
