/* A project file: one SQLite database, laid out as schema.sql says. glyph-set.h reads and writes
 * what is in it. Calls block; one thread may use a project at a time. */
#pragma once

#include <glib.h>

#define GW_PROJECT_ENDING ".glyphwright"
#define GW_PROJECT_ERROR (gw_project_error_quark())

typedef enum {
    GW_PROJECT_ERROR_FOREIGN,
    GW_PROJECT_ERROR_NEWER,
    GW_PROJECT_ERROR_DAMAGED,
    GW_PROJECT_ERROR_EMPTY,
    GW_PROJECT_ERROR_ACCESS,
    GW_PROJECT_ERROR_READ_ONLY,
    GW_PROJECT_ERROR_FULL,
    GW_PROJECT_ERROR_IN_USE,
    GW_PROJECT_ERROR_CHANGED, /* by another program */
} GwProjectError;

GQuark gw_project_error_quark();

typedef struct GwProject GwProject;

typedef enum {
    GW_PROJECT_EXISTING,
    GW_PROJECT_CREATE, /* if there is none yet */
} GwProjectMode;

/* With no @path, the project lives in memory. Errors name the file. One of an older format is left
 * as it is until something is written to it. */
GwProject *gw_project_open(const char *path, GwProjectMode mode, GError **error);
void gw_project_free(GwProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProject, gw_project_free)

/* Whether @path is its file, or the one that it is a working copy of. */
bool gw_project_is_at(GwProject *project, const char *path);

bool gw_is_same_file(const char *path, const char *other_path);

/* The bytes of a project file that holds the same, and no history. */
GBytes *gw_project_serialise(GwProject *project, GError **error);
