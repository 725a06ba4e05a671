/* Exports a glyph set of a project: each style, in each format, with the next version. Blocking. */
#pragma once

#include "engine.h"
#include "font.h"
#include "glyph-set.h"

/* A set of GwFontStyle, each as the bit 1 << style. */
constexpr guint GW_REGULAR_ONLY = 1U << GW_FONT_REGULAR;
constexpr guint GW_WHOLE_FAMILY = (1U << GW_N_FONT_STYLES) - 1;

constexpr int GW_MAX_CREDIT_BYTES = 10000;

/* Fails unless @text can stand in a font as its designer, copyright or licence. */
bool gw_credit_check(const char *text, GError **error);

/* Where @style goes when @styles are exported to @path, which gw_format_choose() accepts. A lone
 * style and the regular get @path itself; the others get their names added to it. */
char *gw_publish_path(const char *path, guint styles, GwFontStyle style);

/* Fails if a file would replace @project or a reference of @set. gw_publish() checks this too. */
bool gw_publish_check(GwProject *project, const GwGlyphSet *set, char *const *paths, guint styles,
                      GError **error);

/* The project records the export, so that the next has a higher version. With $SOURCE_DATE_EPOCH
 * set it does not, and the last version is used again, so that the bytes can be reproduced. */
bool gw_publish(GwProject *project, GwGlyphSet *set, char *const *paths, guint styles,
                GwWarnFunc warn, gpointer data, GError **error);
