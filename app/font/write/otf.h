#pragma once

#include "font.h"

/* An OpenType font with PostScript (CFF) outlines. */
GBytes *gw_otf_new(const GwFont *font, GError **error);
