#pragma once

#include "project.h"

#include <sqlite3.h>

struct GwProject {
    char *name;
    sqlite3 *db;
    sqlite3 *outdated; /* a file of an older format, while db is an upgraded copy of it */
};

typedef sqlite3_stmt GwStatement;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwStatement, sqlite3_finalize)

/* Turns a failed SQLite @result into an error that names the file, the cause and the remedy. */
gboolean gw_project_check(GwProject *project, int result, GError **error);

gboolean gw_project_execute(GwProject *project, const char *sql, GError **error);

/* Binds @id to the statement's first parameter, if it has one. */
GwStatement *gw_project_prepare(GwProject *project, const char *sql, gint64 id, GError **error);

/* Runs a statement that gives no rows, and leaves it ready to run again. */
gboolean gw_project_run(GwProject *project, GwStatement *statement, GError **error);

/* Every write goes through this, which first upgrades a file of an older format. */
gboolean gw_project_begin(GwProject *project, GError **error);

/* Commits if the work @succeeded, and else rolls back. Returns whether it is committed. */
gboolean gw_project_end(GwProject *project, gboolean succeeded, GError **error);
