/* Enough of a glyph set to know it by, read at once however large it is. */
#pragma once

#include "project.h"

/* A new array of a few GwGlyph, in the order in which to show them. It may be empty. */
GPtrArray *gw_project_load_specimen(GwProject *project, gint64 id, GError **error);
