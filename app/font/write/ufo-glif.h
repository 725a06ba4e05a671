#pragma once

#include "font.h"

/* The .glif file of glyph @id. */
GString *gw_glif_new(const GwFont *font, guint id);
