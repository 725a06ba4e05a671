/* Copies the tables of the format, and nothing else, into a new database. */
#include "working-copy-private.h"

#include "rows.h"

#define COPY_TABLE "INSERT INTO snapshot.\"%w\" SELECT * FROM main.\"%w\" %s"

static gpointer read_text(GwStatement *row)
{
    return g_strdup(gw_column_text(row, 0));
}

static bool copy_tables(GwProject *project, bool with_rows, GError **error)
{
    g_autoptr(GwProject) empty = gw_project_open(nullptr, GW_PROJECT_CREATE, error);
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func(g_free);
    bool ok =
        empty != nullptr &&
        gw_project_check(project, gw_copy_database(project->db, "snapshot", empty->db), error) &&
        gw_project_read_rows(empty, "SELECT name FROM sqlite_schema WHERE type = 'table'", 0,
                             read_text, tables, error);
    for (guint i = 0; ok && i < tables->len; i++) {
        const char *table = tables->pdata[i];
        const char *condition = g_str_equal(table, "file") ? "WHERE " GW_FILE_IS_USED : "";
        char *sql = sqlite3_mprintf(COPY_TABLE, table, table, with_rows ? condition : "LIMIT 0");
        ok = gw_project_execute(project, sql, error);
        sqlite3_free(sql);
    }
    return ok;
}

/* It needs no disk, so that work can be saved elsewhere when the working copy's is full. */
static GBytes *take_snapshot(GwProject *project, bool with_rows, GError **error)
{
    sqlite3_int64 size = 0;
    unsigned char *data = nullptr;
    if (gw_project_execute(project, "PRAGMA foreign_keys = OFF; ATTACH ':memory:' AS snapshot",
                           error) &&
        copy_tables(project, with_rows, error)) {
        data = sqlite3_serialize(project->db, "snapshot", &size, 0);
        gw_project_check(project, data != nullptr ? SQLITE_OK : SQLITE_IOERR, error);
    }
    gw_project_execute(project, "PRAGMA foreign_keys = ON; DETACH snapshot", nullptr);
    return data != nullptr ? g_bytes_new_with_free_func(data, size, sqlite3_free, data) : nullptr;
}

GBytes *gw_project_serialise(GwProject *project, GError **error)
{
    return take_snapshot(project, true, error);
}

static bool says_ok(GwStatement *row, gpointer)
{
    return g_strcmp0(gw_column_text(row, 0), "ok") == 0;
}

bool gw_project_verify(GwProject *project, GError **error)
{
    if (!gw_project_visit_rows(project, "PRAGMA quick_check(1)", 0, says_ok, nullptr, error))
        return false;
    /* What could not be saved must not be worked on. */
    g_autoptr(GBytes) rehearsal = take_snapshot(project, false, error);
    return rehearsal != nullptr;
}
