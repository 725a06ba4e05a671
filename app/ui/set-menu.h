/* The menu of a project's glyph sets. */
#pragma once

#include <gio/gio.h>

/* An item for each GwGlyphSet of @sets, which activates win.show-set with its id. */
void gw_set_menu_fill(GMenu *menu, const GPtrArray *sets);
