#pragma once

#include "font.h"

/* The TrueType font, compressed for the web. */
GBytes *gw_woff2_new(const GwFont *font, GError **error);
