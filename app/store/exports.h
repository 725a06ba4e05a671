/* The record of a project's exports, which gives each font a higher version than the last. */
#pragma once

#include "glyph-set.h"

/* The revision that follows all that are recorded. */
bool gw_project_next_revision(GwProject *project, guint *revision, GError **error);

/* Records that @set was exported with its revision. */
bool gw_project_add_export(GwProject *project, const GwGlyphSet *set, GError **error);
