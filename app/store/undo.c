/* Undoing and redoing are one operation: reverse what a step last did, and record what that took.
 * Later batches may have changed the same rows, so it is not always the exact inverse. */
#include "rows.h"
#include "working-copy-private.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_changegroup, sqlite3changegroup_delete)

static bool add_to_group(GwStatement *row, gpointer group)
{
    void *changeset = (void *) sqlite3_column_blob(row, 0);
    return sqlite3changegroup_add(group, sqlite3_column_bytes(row, 0), changeset) == SQLITE_OK;
}

static int resolve_conflict(void *has_orphans, int conflict, sqlite3_changeset_iter *)
{
    switch (conflict) {
    case SQLITE_CHANGESET_DATA:
    case SQLITE_CHANGESET_CONFLICT:
        return SQLITE_CHANGESET_REPLACE;
    case SQLITE_CHANGESET_FOREIGN_KEY:
        *(bool *) has_orphans = true;
        return SQLITE_CHANGESET_OMIT;
    case SQLITE_CHANGESET_NOTFOUND:
        return SQLITE_CHANGESET_OMIT;
    default:
        return SQLITE_CHANGESET_ABORT;
    }
}

static gpointer read_removal(GwStatement *row)
{
    return sqlite3_mprintf("DELETE FROM \"%w\" WHERE rowid = %lld", sqlite3_column_text(row, 0),
                           sqlite3_column_int64(row, 1));
}

/* What was written to a set outside any step goes with that set, and comes back with it. */
static bool remove_orphans(GwProject *project, GError **error)
{
    g_autoptr(GPtrArray) removals = g_ptr_array_new_with_free_func(sqlite3_free);
    bool ok =
        gw_project_read_rows(project, "PRAGMA foreign_key_check", 0, read_removal, removals, error);
    for (guint i = 0; ok && i < removals->len; i++)
        ok = gw_project_execute(project, removals->pdata[i], error);
    return ok;
}

static bool apply_inverse(GwProject *project, gint64 step, GError **error)
{
    g_autoptr(sqlite3_changegroup) group = nullptr;
    if (!gw_project_check(project, sqlite3changegroup_new(&group), error) ||
        !gw_project_visit_rows(project,
                               "SELECT changeset FROM step_change WHERE step = ? ORDER BY rowid",
                               step, add_to_group, group, error))
        return false;
    int size = 0;
    void *changeset = nullptr;
    bool has_orphans = false;
    int result = sqlite3changegroup_output(group, &size, &changeset);
    if (result == SQLITE_OK)
        result =
            sqlite3changeset_apply_v2(project->db, size, changeset, nullptr, resolve_conflict,
                                      &has_orphans, nullptr, nullptr, SQLITE_CHANGESETAPPLY_INVERT);
    sqlite3_free(changeset);
    return gw_project_check(project, result, error) &&
           (!has_orphans || remove_orphans(project, error));
}

/* Gives what it changed. Watching begins afresh, so that the commit finds nothing to record. */
static GBytes *reverse(GwProject *project, gint64 step, GError **error)
{
    g_autoptr(GBytes) changes =
        apply_inverse(project, step, error) ? gw_history_take_changes(project, error) : nullptr;
    bool ok =
        changes != nullptr &&
        gw_project_change(project, "DELETE FROM step_change WHERE step = ?", step, error, "") &&
        gw_project_change(project,
                          "UPDATE step SET is_undone = NOT is_undone, size = 0 WHERE id = ?", step,
                          error, "") &&
        gw_history_add_changes(project, step, changes, error) && gw_history_watch(project, error);
    return ok ? g_steal_pointer(&changes) : nullptr;
}

static GwStep *flip(GwProject *project, gint64 id, const char *name, GError **error)
{
    if (name == nullptr || !gw_project_begin(project, error))
        return nullptr;
    g_autoptr(GBytes) changes = reverse(project, id, error);
    if (!gw_project_end(project, changes != nullptr, error))
        return nullptr;
    GwStep *step = gw_step_new(project, changes, nullptr);
    step->name = g_strdup(name);
    return step;
}

GwStep *gw_history_undo(GwProject *project, GError **error)
{
    g_autofree char *name =
        gw_history_is_busy(project) ? nullptr : gw_history_dup_undo_name(project);
    return flip(project, gw_history_get_last_step(project), name, error);
}

GwStep *gw_history_redo(GwProject *project, GError **error)
{
    g_autofree char *name = gw_history_dup_redo_name(project);
    return flip(project, gw_history_get_next_step(project), name, error);
}
