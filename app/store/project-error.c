#include "project-private.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK(gw - project - error - quark, gw_project_error)

bool gw_project_fail(GwProject *project, GwProjectError code, GError **error, const char *format,
                     ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_set_error(error, GW_PROJECT_ERROR, code, "%s: %s", project->name, message);
    return false;
}

/* A working copy is on another disk than the file by which the designer knows it, perhaps. */
static bool fail_to_write(GwProject *project, GError **error)
{
    return gw_project_fail(
        project, GW_PROJECT_ERROR_FULL, error, "%s",
        project->copy == nullptr
            ? _("The disk is full or failing. Free some space, or use another.")
            : _("The disk that holds your home folder is full or failing. Your work so far is "
                "safe. Free some space, and try again."));
}

static bool refuse_to_write(GwProject *project, GError **error)
{
    if (sqlite3_extended_errcode(project->db) == SQLITE_READONLY_DBMOVED)
        return gw_project_fail(project, GW_PROJECT_ERROR_CHANGED, error,
                               _("Another program has just replaced or moved the project. Try "
                                 "again."));
    return gw_project_fail(project, GW_PROJECT_ERROR_READ_ONLY, error,
                           _("The project is read-only. Make it writable, or work on a copy."));
}

bool gw_project_check(GwProject *project, int result, GError **error)
{
    switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return true;
    case SQLITE_NOTADB:
        return gw_project_fail(project, GW_PROJECT_ERROR_FOREIGN, error,
                               _("The file is not a Glyphwright project. Choose another."));
    case SQLITE_CANTOPEN:
        return gw_project_fail(
            project, GW_PROJECT_ERROR_ACCESS, error,
            _("The project cannot be opened. Check its name, folder and permissions."));
    case SQLITE_READONLY:
        return refuse_to_write(project, error);
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return fail_to_write(project, error);
    case SQLITE_NOMEM:
    case SQLITE_TOOBIG:
        return gw_project_fail(project, GW_PROJECT_ERROR_FULL, error,
                               _("There is not enough memory for that. Close other programs, or "
                                 "delete some glyph sets."));
    case SQLITE_BUSY:
        return gw_project_fail(
            project, GW_PROJECT_ERROR_IN_USE, error,
            _("Another program is writing to the project. Try again when it has finished."));
    default:
        return gw_project_fail(project, GW_PROJECT_ERROR_DAMAGED, error,
                               _("The project is damaged. Restore it from a backup."));
    }
}
