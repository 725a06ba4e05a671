#include "project-private.h"
#include "store-resources.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x476c7957
#define FORMAT_VERSION 4
#define BUSY_MILLISECONDS 5000

G_DEFINE_QUARK(gw - project - error - quark, gw_project_error)

gboolean gw_project_check(GwProject *project, int result, GError **error)
{
    GwProjectError code = GW_PROJECT_ERROR_ACCESS;
    const char *message = NULL;
    switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return TRUE;
    case SQLITE_NOTADB:
        code = GW_PROJECT_ERROR_FOREIGN;
        message = _("The file is not a Glyphwright project. Choose another.");
        break;
    case SQLITE_CANTOPEN:
        message = _("The project cannot be opened. Check its name, folder and permissions.");
        break;
    case SQLITE_READONLY:
        message = _("The project is read-only. Make it writable, or work on a copy.");
        break;
    case SQLITE_FULL:
    case SQLITE_IOERR:
        message = _("The disk is full or failing. Free some space, or use another.");
        break;
    case SQLITE_BUSY:
        message = _("Another program is writing to the project. Try again when it has finished.");
        break;
    default:
        code = GW_PROJECT_ERROR_DAMAGED;
        message = _("The project is damaged. Restore it from a backup.");
    }
    g_set_error(error, GW_PROJECT_ERROR, code, "%s: %s", project->name, message);
    return FALSE;
}

gboolean gw_project_execute(GwProject *project, const char *sql, GError **error)
{
    return gw_project_check(project, sqlite3_exec(project->db, sql, NULL, NULL, NULL), error);
}

GwStatement *gw_project_prepare(GwProject *project, const char *sql, gint64 id, GError **error)
{
    GwStatement *statement = NULL;
    if (!gw_project_check(project, sqlite3_prepare_v2(project->db, sql, -1, &statement, NULL),
                          error))
        return NULL;
    if (sqlite3_bind_parameter_count(statement) > 0)
        sqlite3_bind_int64(statement, 1, id);
    return statement;
}

gboolean gw_project_run(GwProject *project, GwStatement *statement, GError **error)
{
    int result = sqlite3_step(statement);
    sqlite3_reset(statement);
    return gw_project_check(project, result, error);
}

gboolean gw_project_end(GwProject *project, gboolean succeeded, GError **error)
{
    if (succeeded && gw_project_execute(project, "COMMIT", error))
        return TRUE;
    gw_project_execute(project, "ROLLBACK", NULL);
    return FALSE;
}

/* SQLite itself would take a file of one byte for empty, and overwrite it. */
static gboolean is_empty(GwProject *project)
{
    GStatBuf file;
    return g_stat(sqlite3_db_filename(project->db, "main"), &file) != 0 || file.st_size == 0;
}

/* Zero on failure. */
static int read_version(GwProject *project, GError **error)
{
    g_autoptr(GwStatement) header = gw_project_prepare(
        project, "SELECT * FROM pragma_application_id, pragma_user_version", 0, error);
    if (header == NULL || !gw_project_check(project, sqlite3_step(header), error))
        return 0;
    int id = sqlite3_column_int(header, 0), version = sqlite3_column_int(header, 1);
    if (id != APPLICATION_ID || version < 1)
        gw_project_check(project, id != APPLICATION_ID ? SQLITE_NOTADB : SQLITE_CORRUPT, error);
    else if (version > FORMAT_VERSION)
        g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_NEWER,
                    _("%s: The project was saved by a newer Glyphwright. Update to open it."),
                    project->name);
    else
        return version;
    return 0;
}

/* Runs the statements of schema.sql that follow those of @version: all of them, for zero. */
static gboolean apply_schema(GwProject *project, int version, GError **error)
{
    g_autoptr(GBytes) schema =
        g_resource_lookup_data(gw_store_get_resource(), "/store/schema.sql", 0, NULL);
    const char *sql = g_bytes_get_data(schema, NULL);
    g_autofree char *ending = g_strdup_printf("PRAGMA user_version = %d;", version);
    return gw_project_execute(project, version > 0 ? strstr(sql, ending) : sql, error) &&
           gw_project_execute(project, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID),
                              error);
}

static gboolean create_schema(GwProject *project, GError **error)
{
    if (!gw_project_begin(project, error))
        return FALSE;
    /* Another program may have been quicker. */
    return gw_project_end(project, !is_empty(project) || apply_schema(project, 0, error), error);
}

static gboolean upgrade(GwProject *project, GError **error)
{
    if (!gw_project_begin(project, error))
        return FALSE;
    int version = read_version(project, error);
    return gw_project_end(project, version > 0 && apply_schema(project, version, error), error);
}

static gboolean connect_to(GwProject *project, const char *filename, int flags, GError **error)
{
    int result = sqlite3_open_v2(filename, &project->db, SQLITE_OPEN_READWRITE | flags, NULL);
    if (!gw_project_check(project, result, error))
        return FALSE;
    /* Projects are passed around, so nothing in one may run as code. */
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    sqlite3_busy_timeout(project->db, BUSY_MILLISECONDS);
    return TRUE;
}

/* Reading must not change a file, which may be read-only or shared with an older Glyphwright. */
static gboolean upgrade_a_copy(GwProject *project, GError **error)
{
    project->outdated = g_steal_pointer(&project->db);
    if (!connect_to(project, ":memory:", 0, error))
        return FALSE;
    sqlite3_backup *backup = sqlite3_backup_init(project->db, "main", project->outdated, "main");
    int result = backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_IOERR;
    sqlite3_backup_finish(backup);
    GwProject copy = {project->name, project->db};
    return gw_project_check(project, result, error) && upgrade(&copy, error);
}

gboolean gw_project_begin(GwProject *project, GError **error)
{
    if (project->outdated != NULL) {
        GwProject file = {project->name, project->outdated};
        if (!upgrade(&file, error))
            return FALSE;
        sqlite3_close(project->db);
        *project = file;
    }
    return gw_project_execute(project, "BEGIN IMMEDIATE", error);
}

GwProject *gw_project_open(const char *path, GwProjectMode mode, GError **error)
{
    g_autoptr(GwProject) project = g_new0(GwProject, 1);
    project->name = path != NULL ? g_filename_display_name(path) : g_strdup(_("Untitled project"));
    /* SQLite gives some relative names a meaning, such as ":memory:" and "file:x". */
    g_autofree char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    if (!connect_to(project, path != NULL ? absolute : ":memory:",
                    mode == GW_PROJECT_CREATE ? SQLITE_OPEN_CREATE : 0, error) ||
        (mode == GW_PROJECT_CREATE && is_empty(project) && !create_schema(project, error)))
        return NULL;
    int version = read_version(project, error);
    if (version == 0 || (version < FORMAT_VERSION && !upgrade_a_copy(project, error)))
        return NULL;
    return g_steal_pointer(&project);
}

void gw_project_free(GwProject *project)
{
    sqlite3_close(project->db);
    sqlite3_close(project->outdated);
    g_free(project->name);
    g_free(project);
}

gboolean gw_project_is_at(GwProject *project, const char *path)
{
    sqlite3 *file = project->outdated != NULL ? project->outdated : project->db;
    GStatBuf own, other;
    return g_stat(sqlite3_db_filename(file, "main"), &own) == 0 && g_stat(path, &other) == 0 &&
           own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

GBytes *gw_project_serialise(GwProject *project, GError **error)
{
    sqlite3_int64 size = 0;
    unsigned char *data = sqlite3_serialize(project->db, "main", &size, 0);
    if (!gw_project_check(project, data != NULL ? SQLITE_OK : SQLITE_IOERR, error))
        return NULL;
    return g_bytes_new_with_free_func(data, size, sqlite3_free, data);
}
