/* A page that shows a font off, set from its exported TrueType file. */
#pragma once

#include "font.h"

GBytes *gw_specimen_png_new(const GwFont *font, GError **error);
GBytes *gw_specimen_svg_new(const GwFont *font, GError **error);

/* It has further pages if the characters need them. */
GBytes *gw_specimen_pdf_new(const GwFont *font, GError **error);
