/* Enough of a project to know it by, read at once however large it is. */
#pragma once

#include "project.h"

/* Gives the family of the newest set, if there is one, and adds a few of its GwGlyph to @glyphs, in
 * the order in which to show them. */
gboolean gw_project_read_thumbnail(GwProject *project, char **family, GPtrArray *glyphs,
                                   GError **error);
