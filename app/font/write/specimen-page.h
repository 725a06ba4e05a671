/* Lays out a specimen on A4 paper, in points. */
#pragma once

#include "font.h"

constexpr int GW_PAGE_WIDTH = 595;
constexpr int GW_PAGE_HEIGHT = 842;

/* @file is @font as exported. With @may_continue, the characters that the first page has no room
 * for follow on others. */
void gw_specimen_draw(cairo_t *cr, const GwFont *font, GBytes *file, bool may_continue);
