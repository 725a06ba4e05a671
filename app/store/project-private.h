#pragma once

#include "project.h"

#include <sqlite3.h>

constexpr int GW_FORMAT_VERSION = 4;

/* A condition on a row of the table "file". */
#define GW_FILE_IS_USED                                                                            \
    "sha256 IN (SELECT sha256 FROM main.source UNION SELECT sha256 FROM main.waiting_source)"

typedef struct GwWorkingCopy GwWorkingCopy;

struct GwProject {
    char *name;
    sqlite3 *db;
    sqlite3 *outdated;   /* a file of an older format, while db is an upgraded copy of it */
    GwWorkingCopy *copy; /* nullptr unless it is one */
};

typedef sqlite3_stmt GwStatement;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwStatement, sqlite3_finalize)

/* Errors call it after @path, which is nullptr for an untitled one. */
GwProject *gw_project_new_unconnected(const char *path);
void gw_project_set_name(GwProject *project, const char *path);

/* Both give SQLite's result. The second fills the database @name of @to. */
int gw_project_connect(GwProject *project, const char *filename, int flags);
int gw_copy_database(sqlite3 *to, const char *name, sqlite3 *from);

/* The text of one of this folder's SQL files. */
const char *gw_get_sql(const char *name);

/* Zero on failure. */
int gw_project_read_version(GwProject *project, GError **error);

/* Runs the statements of schema.sql that follow those of @version: all of them, for zero. */
bool gw_project_apply_schema(GwProject *project, int version, GError **error);

/* Sets an error that names the file, and returns false. */
[[gnu::format(printf, 4, 5)]]
bool gw_project_fail(GwProject *project, GwProjectError code, GError **error, const char *format,
                     ...);

/* Turns a failed SQLite @result into an error that names the file, the cause and the remedy. */
bool gw_project_check(GwProject *project, int result, GError **error);

bool gw_project_execute(GwProject *project, const char *sql, GError **error);

/* Binds @id to the statement's first parameter, if it has one. */
GwStatement *gw_project_prepare(GwProject *project, const char *sql, gint64 id, GError **error);

/* Runs a statement that gives no rows, and leaves it ready to run again. */
bool gw_project_run(GwProject *project, GwStatement *statement, GError **error);

/* Runs a query that gives one number. nullptr counts as zero. */
bool gw_project_read_number(GwProject *project, const char *sql, gint64 id, gint64 *number,
                            GError **error);

/* Every write goes through this, which first upgrades a file of an older format. */
bool gw_project_begin(GwProject *project, GError **error);

/* Commits if the work @succeeded, and else rolls back. Returns whether it is committed. */
bool gw_project_end(GwProject *project, bool succeeded, GError **error);
