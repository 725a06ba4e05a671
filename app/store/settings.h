/* How the designer last looked at a project. Settings are saved with it, but are not undone, and
 * are no reason to save. */
#pragma once

#include "project.h"

/* nullptr if it is unset or cannot be read. */
char *gw_project_dup_setting(GwProject *project, const char *name);
bool gw_project_put_setting(GwProject *project, const char *name, const char *value,
                            GError **error);
