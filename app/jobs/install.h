/* Installs a font for the current user. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

/* Publishes the @styles, as publish.h has them, to the user's fonts folder, in place of an earlier
 * install of the same family. No other file is touched. Returns the new path of their folder. */
char *gw_install(GwProject *project, GwGlyphSet *set, guint styles, GwWarnFunc warn, gpointer data,
                 GError **error);
