/* A private copy of a project, which keeps a history and knows how it stands to the designer's
 * file. Only one program may have a copy open. Errors name the designer's file, not the copy. */
#pragma once

#include "project-file.h"
#include "project.h"

/* Makes a copy of the file @original at @path, or an empty project if that is nullptr. The copy
 * appears whole or not at all, and @original is not changed. */
GwProject *gw_working_copy_create(const char *path, const char *original, GError **error);
GwProject *gw_working_copy_open(const char *path, GError **error);

/* nullptr while it is untitled. */
const char *gw_working_copy_get_original(GwProject *copy);

/* Whether it holds anything that its file does not, or that file has gone. */
bool gw_working_copy_is_modified(GwProject *copy);

/* Makes @original its file. With nullptr it saves to the file that it has, unless another program
 * has changed that. */
bool gw_working_copy_save(GwProject *copy, const char *original, GError **error);
