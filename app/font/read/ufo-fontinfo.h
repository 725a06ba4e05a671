/* Reads the dictionary of a fontinfo.plist, which may be nullptr. What it lacks, or gets wrong, has
 * the value that font compilers give it. */
#pragma once

#include "font.h"
#include "markup.h"

/* Borrows its strings from @fontinfo. */
GwFontInfo gw_ufo_read_info(const GwElement *fontinfo);

GwFontMetrics gw_ufo_read_metrics(const GwElement *fontinfo, const GPtrArray *glyphs);
