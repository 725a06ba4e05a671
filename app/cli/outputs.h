/* The files named by -o. */
#pragma once

#include "glyph-set.h"

#include <gio/gio.h>

#define GW_OUTPUT_OPTION(paths)                                                                    \
    {                                                                                              \
        "output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, paths,                                      \
            N_("Write the font to this .ttf file"), N_("FILE")                                     \
    }

/* Finds mistakes before the work is done. @paths may be NULL. */
gboolean gw_outputs_check(char **paths, GError **error);

/* Checked @paths with "-1" or another @number before their endings. NULL for NULL. */
GStrv gw_outputs_number(char **paths, guint number);

gboolean gw_outputs_write(char **paths, GwProject *project, gint64 set_id, GError **error);
