#include "working-copy-private.h"

#include "rows.h"

#include <glib/gstdio.h>

/* A commit then takes one sync, and readers never hold it up. */
#define JOURNAL_SETTINGS                                                                           \
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 4194304"

void gw_working_copy_free(GwWorkingCopy *copy)
{
    g_free(copy->original);
    g_array_unref(copy->open_steps);
    g_free(copy);
}

/* During a save, which is to give the file @next_stamp, the copy counts as altered. */
static bool store_state(GwProject *project, GwStamp next_stamp, GError **error)
{
    const GwWorkingCopy *state = project->copy;
    return gw_project_change(project,
                             "UPDATE working_copy SET saved_step = ?, is_altered = ?, path = ?, "
                             "stamp = ?, next_stamp = ?",
                             state->saved_step, error, "isii",
                             (gint64) (state->is_altered || next_stamp != 0), state->original,
                             state->stamp, next_stamp);
}

static bool read_state(GwStatement *row, gpointer data)
{
    GwWorkingCopy *state = data;
    g_free(state->original);
    state->original = g_strdup((const char *) sqlite3_column_text(row, 0));
    state->stamp = sqlite3_column_int64(row, 1);
    GwStamp next_stamp = sqlite3_column_int64(row, 2);
    if (next_stamp != 0 && state->original != nullptr &&
        gw_stamp_file(state->original) == next_stamp)
        state->stamp = next_stamp;
    state->saved_step = sqlite3_column_int64(row, 3);
    state->is_altered = sqlite3_column_int(row, 4);
    return true;
}

/* Not yet connected. */
static GwProject *working_copy_new(const char *original)
{
    GwProject *project = gw_project_new_unconnected(original);
    project->copy = g_new0(GwWorkingCopy, 1);
    project->copy->open_steps = g_array_new(false, false, sizeof(GwOpenStep));
    g_array_set_clear_func(project->copy->open_steps, gw_open_step_clear);
    return project;
}

static bool connect_to(GwProject *project, const char *path, int flags, GError **error)
{
    return gw_project_check(
        project, gw_project_connect(project, path, SQLITE_OPEN_READWRITE | flags), error);
}

/* SQLite reads a last page that is cut short as if it ended in zeros. */
static bool check_length(GwProject *project, const char *path, GError **error)
{
    gint64 length = 0;
    GStatBuf file;
    return gw_project_read_number(
               project, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", 0,
               &length, error) &&
           ((g_stat(path, &file) == 0 && file.st_size >= length) ||
            gw_project_check(project, SQLITE_CORRUPT, error));
}

/* Makes a working copy of the database at @path, which is empty if there is no @original. */
static bool equip(const char *path, const char *original, GError **error)
{
    g_autoptr(GwProject) project = working_copy_new(original);
    /* Leaving any write-ahead log behind keeps everything in one file, which can be renamed. */
    if (!connect_to(project, path, SQLITE_OPEN_CREATE, error) ||
        !gw_project_execute(project, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = OFF",
                            error))
        return false;
    int version = original != nullptr ? gw_project_read_version(project, error) : 0;
    if (original != nullptr && (version == 0 || !check_length(project, path, error)))
        return false;
    project->copy->original = g_strdup(original);
    project->copy->stamp = gw_stamp_file(path);
    return gw_project_execute(project, "PRAGMA synchronous = FULL; BEGIN", error) &&
           gw_project_apply_schema(project, version, error) &&
           gw_project_execute(project, gw_get_sql("working-copy.sql"), error) &&
           store_state(project, 0, error) && gw_project_execute(project, "COMMIT", error) &&
           gw_project_verify(project, error);
}

GwProject *gw_working_copy_create(const char *path, const char *original, GError **error)
{
    g_autofree char *unfinished = g_strconcat(path, ".new", nullptr);
    if ((original != nullptr && !gw_project_file_copy(original, unfinished, error)) ||
        !equip(unfinished, original, error))
        return nullptr;
    /* If that fails, so does opening. */
    if (g_rename(unfinished, path) == 0)
        gw_sync_name(path);
    return gw_working_copy_open(path, error);
}

GwProject *gw_working_copy_open(const char *path, GError **error)
{
    g_autoptr(GwProject) project = working_copy_new(path);
    if (!connect_to(project, path, 0, error))
        return nullptr;
    int version = gw_project_read_version(project, error);
    if (version == 0 || !gw_project_visit_rows(project, "SELECT * FROM working_copy", 0, read_state,
                                               project->copy, error))
        return nullptr;
    gw_project_set_name(project, project->copy->original);
    if (!gw_project_execute(project, JOURNAL_SETTINGS, error))
        return nullptr;
    if (version == GW_FORMAT_VERSION)
        return g_steal_pointer(&project);

    /* An earlier Glyphwright left it, and its steps do not fit the tables any longer. */
    project->copy->is_altered = gw_working_copy_is_modified(project);
    bool ok = gw_project_execute(project, "BEGIN; DELETE FROM step", error) &&
              gw_project_apply_schema(project, version, error) && store_state(project, 0, error) &&
              gw_project_execute(project, "COMMIT", error);
    return ok ? g_steal_pointer(&project) : nullptr;
}

const char *gw_working_copy_get_original(GwProject *copy)
{
    return copy->copy->original;
}

bool gw_working_copy_is_modified(GwProject *copy)
{
    const GwWorkingCopy *state = copy->copy;
    return state->is_altered || state->saved_step != gw_history_get_last_step(copy) ||
           (state->original != nullptr && !g_file_test(state->original, G_FILE_TEST_EXISTS));
}

bool gw_working_copy_save(GwProject *copy, const char *original, GError **error)
{
    GwWorkingCopy *state = copy->copy;
    g_autoptr(GBytes) contents = gw_project_serialise(copy, error);
    if (contents == nullptr)
        return false;

    /* After a crash from here on, the copy is offered back and knows its own work in the file. A
     * full disk may refuse this note and the next, and must not prevent a save to another. */
    GwStamp stamp = gw_stamp_bytes(contents);
    store_state(copy, stamp, nullptr);

    g_autofree char *path = g_strdup(original != nullptr ? original : state->original);
    bool ok =
        gw_project_file_replace(path, contents, original != nullptr ? 0 : state->stamp, error);
    if (ok) {
        g_free(state->original);
        state->original = g_steal_pointer(&path);
        state->stamp = stamp;
        state->saved_step = gw_history_get_last_step(copy);
        state->is_altered = false;
        gw_project_set_name(copy, state->original);
    }
    store_state(copy, 0, nullptr);
    return ok;
}
