#include "store-resources.h"
#include "working-copy-private.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x476c7957 /* a macro, as SQL quotes it */
constexpr int BUSY_MILLISECONDS = 5000;

bool gw_project_execute(GwProject *project, const char *sql, GError **error)
{
    return gw_project_check(project, sqlite3_exec(project->db, sql, nullptr, nullptr, nullptr),
                            error);
}

GwStatement *gw_project_prepare(GwProject *project, const char *sql, gint64 id, GError **error)
{
    GwStatement *statement = nullptr;
    if (!gw_project_check(project, sqlite3_prepare_v2(project->db, sql, -1, &statement, nullptr),
                          error))
        return nullptr;
    if (sqlite3_bind_parameter_count(statement) > 0)
        sqlite3_bind_int64(statement, 1, id);
    return statement;
}

bool gw_project_run(GwProject *project, GwStatement *statement, GError **error)
{
    int result = sqlite3_step(statement);
    sqlite3_reset(statement);
    return gw_project_check(project, result, error);
}

bool gw_project_read_number(GwProject *project, const char *sql, gint64 id, gint64 *number,
                            GError **error)
{
    g_autoptr(GwStatement) select = gw_project_prepare(project, sql, id, error);
    if (select == nullptr || !gw_project_check(project, sqlite3_step(select), error))
        return false;
    *number = sqlite3_column_int64(select, 0);
    return true;
}

bool gw_project_end(GwProject *project, bool succeeded, GError **error)
{
    if (succeeded && (project->copy != nullptr ? gw_history_commit(project, error)
                                               : gw_project_execute(project, "COMMIT", error)))
        return true;
    if (project->copy != nullptr)
        gw_history_unwatch(project);
    gw_project_execute(project, "ROLLBACK", nullptr);
    return false;
}

/* SQLite itself would take a file of one byte for empty, and overwrite it. */
static bool is_empty(GwProject *project)
{
    GStatBuf file;
    return g_stat(sqlite3_db_filename(project->db, "main"), &file) != 0 || file.st_size == 0;
}

int gw_project_read_version(GwProject *project, GError **error)
{
    g_autoptr(GwStatement) header = gw_project_prepare(
        project, "SELECT * FROM pragma_application_id, pragma_user_version", 0, error);
    if (header == nullptr || !gw_project_check(project, sqlite3_step(header), error))
        return 0;
    int id = sqlite3_column_int(header, 0), version = sqlite3_column_int(header, 1);
    if (id != APPLICATION_ID || version < 1)
        gw_project_check(project, id != APPLICATION_ID ? SQLITE_NOTADB : SQLITE_CORRUPT, error);
    else if (version > GW_FORMAT_VERSION)
        gw_project_fail(project, GW_PROJECT_ERROR_NEWER, error,
                        _("The project was saved by a newer Glyphwright. Update to open it."));
    else
        return version;
    return 0;
}

const char *gw_get_sql(const char *name)
{
    /* The bytes of a resource that is not compressed last as long as the program. */
    g_autofree char *path = g_strconcat("/store/", name, nullptr);
    g_autoptr(GBytes) sql = g_resource_lookup_data(gw_store_get_resource(), path, 0, nullptr);
    return g_bytes_get_data(sql, nullptr);
}

bool gw_project_apply_schema(GwProject *project, int version, GError **error)
{
    const char *sql = gw_get_sql("schema.sql");
    g_autofree char *ending = g_strdup_printf("PRAGMA user_version = %d;", version);
    return gw_project_execute(project, version > 0 ? strstr(sql, ending) : sql, error) &&
           gw_project_execute(project, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID),
                              error);
}

static bool create_schema(GwProject *project, GError **error)
{
    if (!gw_project_begin(project, error))
        return false;
    /* Another program may have been quicker. */
    return gw_project_end(project, !is_empty(project) || gw_project_apply_schema(project, 0, error),
                          error);
}

static bool upgrade(GwProject *project, GError **error)
{
    if (!gw_project_begin(project, error))
        return false;
    int version = gw_project_read_version(project, error);
    return gw_project_end(project, version > 0 && gw_project_apply_schema(project, version, error),
                          error);
}

int gw_project_connect(GwProject *project, const char *filename, int flags)
{
    int result = sqlite3_open_v2(filename, &project->db, flags, nullptr);
    if (result != SQLITE_OK)
        return result;
    /* Projects are passed around, so nothing in one may run as code. */
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
    sqlite3_busy_timeout(project->db, BUSY_MILLISECONDS);
    return SQLITE_OK;
}

int gw_copy_database(sqlite3 *to, const char *name, sqlite3 *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, name, from, "main");
    int result = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_IOERR;
    sqlite3_backup_finish(backup);
    return result;
}

/* Reading must not change a file, which may be read-only or shared with an older Glyphwright. */
static bool upgrade_a_copy(GwProject *project, GError **error)
{
    project->outdated = g_steal_pointer(&project->db);
    int result = gw_project_connect(project, ":memory:", SQLITE_OPEN_READWRITE);
    if (result == SQLITE_OK)
        result = gw_copy_database(project->db, "main", project->outdated);
    GwProject copy = {project->name, project->db};
    return gw_project_check(project, result, error) && upgrade(&copy, error);
}

bool gw_project_begin(GwProject *project, GError **error)
{
    if (project->outdated != nullptr) {
        GwProject file = {project->name, project->outdated};
        if (!upgrade(&file, error))
            return false;
        sqlite3_close(project->db);
        *project = file;
    }
    return gw_project_execute(project, "BEGIN IMMEDIATE", error) &&
           (project->copy == nullptr || gw_history_watch(project, error) ||
            gw_project_end(project, false, nullptr));
}

void gw_project_set_name(GwProject *project, const char *path)
{
    g_free(project->name);
    project->name =
        path != nullptr ? g_filename_display_name(path) : g_strdup(_("Untitled Project"));
}

GwProject *gw_project_new_unconnected(const char *path)
{
    GwProject *project = g_new0(GwProject, 1);
    gw_project_set_name(project, path);
    return project;
}

GwProject *gw_project_open(const char *path, GwProjectMode mode, GError **error)
{
    g_autoptr(GwProject) project = gw_project_new_unconnected(path);
    /* SQLite gives some relative names a meaning, such as ":memory:" and "file:x". */
    g_autofree char *absolute = path != nullptr ? g_canonicalize_filename(path, nullptr) : nullptr;
    int flags = SQLITE_OPEN_READWRITE | (mode == GW_PROJECT_CREATE ? SQLITE_OPEN_CREATE : 0);
    if (!gw_project_check(
            project, gw_project_connect(project, path != nullptr ? absolute : ":memory:", flags),
            error) ||
        (mode == GW_PROJECT_CREATE && is_empty(project) && !create_schema(project, error)))
        return nullptr;
    int version = gw_project_read_version(project, error);
    if (version == 0 || (version < GW_FORMAT_VERSION && !upgrade_a_copy(project, error)))
        return nullptr;
    return g_steal_pointer(&project);
}

void gw_project_free(GwProject *project)
{
    sqlite3_close(project->db);
    sqlite3_close(project->outdated);
    g_clear_pointer(&project->copy, gw_working_copy_free);
    g_free(project->name);
    g_free(project);
}

bool gw_is_same_file(const char *path, const char *other_path)
{
    GStatBuf file, other;
    return g_stat(path, &file) == 0 && g_stat(other_path, &other) == 0 &&
           file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

bool gw_project_is_at(GwProject *project, const char *path)
{
    sqlite3 *file = project->outdated != nullptr ? project->outdated : project->db;
    const char *original = project->copy != nullptr ? project->copy->original : nullptr;
    return gw_is_same_file(sqlite3_db_filename(file, "main"), path) ||
           (original != nullptr && gw_is_same_file(original, path));
}
