/* Writes files. Blocking; a target is replaced whole or left as it was, and errors name it. */
#pragma once

#include "font.h"
#include "glyph-set.h"

#include <gio/gio.h>

typedef enum {
    GW_FORMAT_TTF,
    GW_FORMAT_OTF,
    GW_FORMAT_WOFF2,
    GW_FORMAT_UFO,
    GW_FORMAT_SVG_GLYPHS,
    GW_FORMAT_PDF_SPECIMEN,
    GW_FORMAT_PNG_SPECIMEN,
    GW_FORMAT_SVG_SPECIMEN,
    GW_N_FORMATS,
} GwFormat;

/* With its dot. The folder of SVG glyphs has an empty one. */
const char *gw_format_get_ending(GwFormat format);

/* Translated. */
const char *gw_format_get_title(GwFormat format);

bool gw_format_is_folder(GwFormat format);

/* The format that the ending of @path names. Except for a UFO, a path gets SVG glyphs if it ends
 * in a slash, is a folder, or has no ending. @format may be nullptr. */
bool gw_format_choose(const char *path, GwFormat *format, GError **error);

/* The path of one of several fonts: "a.ttf" becomes "a-Bold.ttf", and a new folder "a-Bold/". An
 * existing folder of SVG glyphs gets "a/Bold/". gw_format_choose() must accept @path. */
char *gw_export_path_with_label(const char *path, const char *label);

/* In the format that gw_format_choose() gives. */
bool gw_export_font(const GwFont *font, const char *path, GError **error);
