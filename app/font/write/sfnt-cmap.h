#pragma once

#include <glib.h>

/* The cmap table for @glyphs, which are sorted by character and follow .notdef. */
GByteArray *gw_cmap_table_new(const GPtrArray *glyphs);
