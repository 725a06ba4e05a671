/* Records steps. undo.c plays them back. */
#include "rows.h"
#include "working-copy-private.h"

/* The oldest steps are forgotten beyond either. They are macros, as SQL quotes them. */
#define MAX_STEPS 500
#define MAX_BYTES 134217728

/* Rows of these tables never change and hurt nobody by staying: files are not recorded twice,
 * candidates keep their ids, and a font's version never goes back. */
static const char *const lasting_tables[] = {"candidate", "export", "file", "key_letter", nullptr};

void gw_open_step_clear(gpointer step)
{
    g_free(((GwOpenStep *) step)->name);
}

/* Zero if there is none, or it cannot be read. */
static gint64 find_step(GwProject *project, const char *sql, gint64 id)
{
    gint64 step = 0;
    if (project->copy != nullptr)
        gw_project_read_number(project, sql, id, &step, nullptr);
    return step;
}

static char *dup_name(GwProject *project, gint64 step)
{
    g_autoptr(GwStatement) select =
        step != 0 ? gw_project_prepare(project, "SELECT name FROM step WHERE id = ?", step, nullptr)
                  : nullptr;
    return select != nullptr && sqlite3_step(select) == SQLITE_ROW
               ? g_strdup(gw_column_text(select, 0))
               : nullptr;
}

gint64 gw_history_get_last_step(GwProject *project)
{
    return find_step(project, "SELECT max(id) FROM step WHERE NOT is_undone", 0);
}

gint64 gw_history_get_next_step(GwProject *project)
{
    return find_step(project, "SELECT min(id) FROM step WHERE is_undone", 0);
}

char *gw_history_dup_undo_name(GwProject *project)
{
    return dup_name(project, gw_history_get_last_step(project));
}

char *gw_history_dup_redo_name(GwProject *project)
{
    return dup_name(project, gw_history_get_next_step(project));
}

static bool is_open(GwProject *project, gint64 step)
{
    for (guint i = 0; step != 0 && i < project->copy->open_steps->len; i++)
        if (g_array_index(project->copy->open_steps, GwOpenStep, i).id == step)
            return true;
    return false;
}

bool gw_history_is_busy(GwProject *project)
{
    return is_open(project, gw_history_get_last_step(project));
}

/* Takes the name of @step. */
static void open_step(GwProject *project, GwOpenStep step)
{
    if (project->copy != nullptr)
        g_array_append_val(project->copy->open_steps, step);
    else
        g_free(step.name);
}

void gw_history_begin(GwProject *project, const char *name)
{
    open_step(project, (GwOpenStep){g_strdup(name)});
}

void gw_history_rejoin(GwProject *project, const char *name)
{
    gint64 last = gw_history_get_last_step(project);
    g_autofree char *last_name = dup_name(project, last);
    bool joins = last != 0 && g_strcmp0(name, last_name) == 0 &&
                 last != project->copy->saved_step && !is_open(project, last) &&
                 gw_history_get_next_step(project) == 0;
    open_step(project, (GwOpenStep){g_strdup(name), joins ? last : 0});
}

void gw_history_resume(GwProject *project, gint64 set)
{
    gint64 step =
        find_step(project, "SELECT max(id) FROM step WHERE drawing = ? AND NOT is_undone", set);
    /* What was undone may delete this set, or add the very glyphs that are to be drawn. */
    open_step(project, (GwOpenStep){dup_name(project, step), step, .ends_redo = true});
}

void gw_history_end(GwProject *project)
{
    if (project->copy != nullptr)
        g_array_remove_index(project->copy->open_steps, project->copy->open_steps->len - 1);
}

static int is_recorded(void *data, const char *table)
{
    GwWorkingCopy *copy = data;
    bool is_lasting = g_strv_contains(lasting_tables, table);
    copy->wrote_lasting |= is_lasting;
    return !is_lasting && !g_str_equal(table, "setting");
}

bool gw_history_watch(GwProject *project, GError **error)
{
    GwWorkingCopy *copy = project->copy;
    copy->wrote_lasting = false;
    if (!gw_project_check(project, sqlite3session_create(project->db, "main", &copy->session),
                          error))
        return false;
    sqlite3session_table_filter(copy->session, is_recorded, copy);
    return true;
}

void gw_history_unwatch(GwProject *project)
{
    g_clear_pointer(&project->copy->session, sqlite3session_delete);
}

GBytes *gw_history_take_changes(GwProject *project, GError **error)
{
    int size = 0;
    void *data = nullptr;
    int result = sqlite3session_changeset(project->copy->session, &size, &data);
    gw_history_unwatch(project);
    return gw_project_check(project, result, error)
               ? g_bytes_new_with_free_func(data, size, sqlite3_free, data)
               : nullptr;
}

bool gw_history_add_changes(GwProject *project, gint64 step, GBytes *changes, GError **error)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(changes, &size);
    if (size == 0)
        return true;
    g_autoptr(GwStatement) insert =
        gw_project_prepare(project, "INSERT INTO step_change VALUES (?, ?)", step, error);
    if (insert == nullptr)
        return false;
    sqlite3_bind_blob64(insert, 2, data, size, SQLITE_STATIC);
    return gw_project_run(project, insert, error) &&
           gw_project_change(project, "UPDATE step SET size = size + ?2 WHERE id = ?1", step, error,
                             "i", (gint64) size);
}

/* Gives the last step that is forgotten, or zero. One that is open stays, with all after it. */
static bool forget_old_steps(GwProject *project, gint64 *last, GError **error)
{
    if (!gw_project_read_number(
            project,
            "SELECT max(id) FROM (SELECT id, count() OVER later AS steps, sum(size) OVER later AS "
            "bytes FROM step WINDOW later AS (ORDER BY id DESC)) "
            "WHERE steps > " G_STRINGIFY(MAX_STEPS) " OR bytes > " G_STRINGIFY(MAX_BYTES),
            0, last, error))
        return false;
    for (guint i = 0; i < project->copy->open_steps->len; i++) {
        gint64 open = g_array_index(project->copy->open_steps, GwOpenStep, i).id;
        if (open != 0)
            *last = MIN(*last, open - 1);
    }
    return gw_project_change(project, "DELETE FROM step WHERE id <= ?", *last, error, "");
}

static bool forget_undone_steps(GwProject *project, GError **error)
{
    return gw_project_execute(project, "DELETE FROM step WHERE is_undone", error);
}

/* Gives @step its id if it has none. Sets @alters if the saved state is then out of reach. */
static bool record(GwProject *project, GwOpenStep *step, GBytes *changes, bool *alters,
                   GError **error)
{
    gint64 forgotten = 0, drawing = 0;
    if (step->id == 0) {
        if (!forget_undone_steps(project, error) || !forget_old_steps(project, &forgotten, error) ||
            !gw_project_change(project, "INSERT INTO step (name) VALUES (?2)", 0, error, "s",
                               step->name))
            return false;
        step->id = sqlite3_last_insert_rowid(project->db);
    }
    *alters = step->id <= project->copy->saved_step || forgotten > project->copy->saved_step;
    gw_step_free(gw_step_new(project, changes, &drawing));
    return gw_history_add_changes(project, step->id, changes, error) &&
           (drawing == 0 || gw_project_change(project, "UPDATE step SET drawing = ?2 WHERE id = ?1",
                                              step->id, error, "i", drawing));
}

/* Nothing in memory changes unless the commit succeeds. */
bool gw_history_commit(GwProject *project, GError **error)
{
    GwWorkingCopy *copy = project->copy;
    g_autoptr(GBytes) changes = gw_history_take_changes(project, error);
    if (changes == nullptr)
        return false;
    GwOpenStep none = {}, *innermost = &none;
    if (copy->open_steps->len > 0)
        innermost = &g_array_index(copy->open_steps, GwOpenStep, copy->open_steps->len - 1);

    GwOpenStep step = *innermost;
    bool has_changes = g_bytes_get_size(changes) > 0;
    bool alters = has_changes || copy->wrote_lasting;
    if ((step.ends_redo && !forget_undone_steps(project, error)) ||
        (has_changes && step.name != nullptr && !record(project, &step, changes, &alters, error)) ||
        (alters && !gw_project_execute(project, "UPDATE working_copy SET is_altered = 1", error)) ||
        !gw_project_execute(project, "COMMIT", error))
        return false;
    innermost->id = step.id;
    innermost->ends_redo = false;
    copy->is_altered |= alters;
    return true;
}
