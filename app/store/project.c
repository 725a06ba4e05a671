#include "project-private.h"
#include "store-resources.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x476c7957
#define FORMAT_VERSION 1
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

gboolean gw_project_begin(GwProject *project, GError **error)
{
    return gw_project_execute(project, "BEGIN IMMEDIATE", error);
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

static gboolean create_schema(GwProject *project, GError **error)
{
    g_autoptr(GBytes) schema =
        g_resource_lookup_data(gw_store_get_resource(), "/store/schema.sql", 0, NULL);
    g_autofree char *sql = g_strdup_printf(
        "%s PRAGMA application_id = %d; PRAGMA user_version = %d;",
        (const char *) g_bytes_get_data(schema, NULL), APPLICATION_ID, FORMAT_VERSION);
    if (!gw_project_begin(project, error))
        return FALSE;
    /* Another program may have been quicker. */
    return gw_project_end(project, !is_empty(project) || gw_project_execute(project, sql, error),
                          error);
}

static gboolean check_format(GwProject *project, GError **error)
{
    g_autoptr(GwStatement) header = gw_project_prepare(
        project, "SELECT * FROM pragma_application_id, pragma_user_version", 0, error);
    if (header == NULL || !gw_project_check(project, sqlite3_step(header), error))
        return FALSE;
    int id = sqlite3_column_int(header, 0), version = sqlite3_column_int(header, 1);
    if (id != APPLICATION_ID)
        return gw_project_check(project, SQLITE_NOTADB, error);
    if (version > FORMAT_VERSION)
        g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_NEWER,
                    _("%s: The project was saved by a newer Glyphwright. Update to open it."),
                    project->name);
    return version <= FORMAT_VERSION;
}

GwProject *gw_project_open(const char *path, GwProjectMode mode, GError **error)
{
    g_autoptr(GwProject) project = g_new0(GwProject, 1);
    project->name = path != NULL ? g_filename_display_name(path) : g_strdup(_("Untitled project"));
    /* SQLite gives some relative names a meaning, such as ":memory:" and "file:x". */
    g_autofree char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    int flags = SQLITE_OPEN_READWRITE | (mode == GW_PROJECT_CREATE ? SQLITE_OPEN_CREATE : 0);
    int result = sqlite3_open_v2(path != NULL ? absolute : ":memory:", &project->db, flags, NULL);
    if (!gw_project_check(project, result, error))
        return NULL;

    /* Projects are passed around, so nothing in one may run as code. */
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(project->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    sqlite3_busy_timeout(project->db, BUSY_MILLISECONDS);
    if (mode == GW_PROJECT_CREATE && is_empty(project) && !create_schema(project, error))
        return NULL;
    return check_format(project, error) ? g_steal_pointer(&project) : NULL;
}

void gw_project_free(GwProject *project)
{
    sqlite3_close(project->db);
    g_free(project->name);
    g_free(project);
}

gboolean gw_project_is_at(GwProject *project, const char *path)
{
    GStatBuf own, other;
    return g_stat(sqlite3_db_filename(project->db, "main"), &own) == 0 &&
           g_stat(path, &other) == 0 && own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

GBytes *gw_project_serialise(GwProject *project, GError **error)
{
    sqlite3_int64 size = 0;
    unsigned char *data = sqlite3_serialize(project->db, "main", &size, 0);
    if (!gw_project_check(project, data != NULL ? SQLITE_OK : SQLITE_IOERR, error))
        return NULL;
    return g_bytes_new_with_free_func(data, size, sqlite3_free, data);
}
