/* The files named by -o. */
#pragma once

#include "glyph-set.h"

#include <gio/gio.h>

#define GW_OUTPUT_OPTION(paths)                                                                    \
    {                                                                                              \
        "output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, paths,                                      \
            N_("Write a font (.ttf .otf .woff2 .ufo), a specimen (.pdf .png .svg) or a folder of " \
               "SVGs"),                                                                            \
            N_("FILE")                                                                             \
    }

/* Finds mistakes before the work is done. @paths may be NULL. */
gboolean gw_outputs_check(char **paths, GError **error);

/* Checked @paths with @number as their label (see export.h). NULL for NULL. */
GStrv gw_outputs_number(char **paths, guint number);

gboolean gw_outputs_write(char **paths, GwProject *project, gint64 set_id, GError **error);
