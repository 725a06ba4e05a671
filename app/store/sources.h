/* Sources that wait in a project for a glyph set to take them, and the reviews that it remembers.
 * A waiting source is known by its name and contents. Each call that writes is one transaction. */
#pragma once

#include "project.h"
#include "source.h"

/* Makes @sources wait, with any layouts that they have. Those are only drafts, unless the designer
 * @has_accepted them. */
bool gw_project_keep_sources(GwProject *project, const GPtrArray *sources, bool has_accepted,
                             GError **error);

/* Forgets those of @sources that wait or, given nullptr, all that do. */
bool gw_project_discard_sources(GwProject *project, const GPtrArray *sources, GError **error);

/* Each gives a new array, in order of arrival: of names, or of GwSource without layouts. */
GPtrArray *gw_project_list_waiting(GwProject *project, GError **error);
GPtrArray *gw_project_load_waiting(GwProject *project, GError **error);

/* A copy of @source with the latest layout that was kept for it, or else @source with a new
 * reference. If @under_any_name, its contents are enough to know it by. */
GwSource *gw_project_recall_layout(GwProject *project, GwSource *source, bool under_any_name,
                                   bool *is_accepted, GError **error);
