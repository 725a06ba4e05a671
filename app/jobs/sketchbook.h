/* The project in the user's data folder, which needs no name or saving, and the note there of
 * which project was last open. Blocking. */
#pragma once

#include "project.h"

char *gw_sketchbook_path(void);

/* Creates it if need be. A damaged one is moved to the new path @set_aside first. */
GwProject *gw_sketchbook_open(char **set_aside, GError **error);

void gw_remember_project(const char *path);

/* A new path, or NULL if the sketchbook was last open. */
char *gw_recall_project(void);
