/* The edits of a glyph set in a project. Each call that writes is one transaction, and leaves any
 * loaded set as it is: see gw_project_reload_set(). */
#pragma once

#include "edit.h"
#include "project.h"

/* Replaces all that was stored for the glyph. */
bool gw_project_edit_glyph(GwProject *project, gint64 id, const GwGlyphEdit *edit, GError **error);

bool gw_project_edit_pair(GwProject *project, gint64 id, const GwPairEdit *pair, GError **error);
bool gw_project_revert_pair(GwProject *project, gint64 id, gunichar first, gunichar second,
                            GError **error);

/* @adjustment must be in range. */
bool gw_project_adjust_set(GwProject *project, gint64 id, const GwAdjustment *adjustment,
                           GError **error);
