/* Fonts to export, made of an installed font's glyphs so that no model has to run. */
#pragma once

#include "font.h"

#define GW_SAMPLE_TEXT " .AHTVaijoÁáı\u0301\u0308\u0323"

/* The file of an installed font. */
char *gw_sample_path(const char *postscript_name);

/* Holds those characters of @text that the font at @path has. Its letters and marks get anchors,
 * Á and á are composites, and A, T and V are kerned. */
GwFont *gw_sample_font_new(const char *path, const char *text, const GwFontInfo *info,
                           int units_per_em);
