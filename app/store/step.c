/* Tells what a changeset touched, in any table, by the names of its columns. */
#include "rows.h"
#include "working-copy-private.h"

/* Where a table has them, or -1. */
typedef struct {
    char *table;
    bool is_of_sets;
    int set, character, characters;
} Columns;

void gw_step_free(GwStep *step)
{
    g_free(step->name);
    g_array_unref(step->characters);
    g_free(step);
}

static int find_column(GwProject *project, const char *table, const char *name)
{
    g_autoptr(GwStatement) select = gw_project_prepare(
        project, "SELECT cid FROM pragma_table_info(?) WHERE name = ?", 0, nullptr);
    if (select == nullptr)
        return -1;
    gw_bind_text(select, 1, table);
    gw_bind_text(select, 2, name);
    return sqlite3_step(select) == SQLITE_ROW ? sqlite3_column_int(select, 0) : -1;
}

static void find_columns(GwProject *project, const char *table, Columns *columns)
{
    if (g_strcmp0(columns->table, table) == 0)
        return;
    g_free(columns->table);
    bool is_of_sets = g_str_equal(table, "glyph_set");
    *columns = (Columns){
        g_strdup(table), is_of_sets, find_column(project, table, is_of_sets ? "id" : "glyph_set"),
        find_column(project, table, "character"), find_column(project, table, "characters")};
}

/* nullptr where an update left a column alone that is not in the key. */
static sqlite3_value *value_of(sqlite3_changeset_iter *change, int operation, int column)
{
    sqlite3_value *value = nullptr;
    if (column >= 0)
        (operation == SQLITE_INSERT ? sqlite3changeset_new : sqlite3changeset_old)(change, column,
                                                                                   &value);
    return value;
}

static void note_change(GwStep *step, sqlite3_changeset_iter *change, int operation,
                        const Columns *columns, gint64 *drawing)
{
    sqlite3_value *owner = value_of(change, operation, columns->set);
    if (owner == nullptr)
        return;
    gint64 set = sqlite3_value_int64(owner);
    bool is_whole = columns->is_of_sets && operation != SQLITE_UPDATE;
    if (step->set == 0 || (is_whole && set != step->set)) {
        step->set = set;
        g_array_set_size(step->characters, 0);
    }
    step->is_whole |= is_whole;
    if (drawing != nullptr && columns->is_of_sets && operation != SQLITE_DELETE &&
        value_of(change, operation, columns->characters) != nullptr)
        *drawing = set;
    sqlite3_value *character = value_of(change, operation, columns->character);
    if (character != nullptr && set == step->set)
        g_array_append_vals(step->characters, &(gunichar){sqlite3_value_int(character)}, 1);
}

static int compare_characters(gconstpointer a, gconstpointer b)
{
    gunichar first = *(const gunichar *) a, second = *(const gunichar *) b;
    return (first > second) - (first < second);
}

static void sort_distinct(GArray *characters)
{
    g_array_sort(characters, compare_characters);
    gunichar *all = (gunichar *) characters->data;
    guint kept = 0;
    for (guint i = 0; i < characters->len; i++)
        if (kept == 0 || all[i] != all[kept - 1])
            all[kept++] = all[i];
    g_array_set_size(characters, kept);
}

GwStep *gw_step_new(GwProject *project, GBytes *changes, gint64 *drawing)
{
    GwStep *step = g_new0(GwStep, 1);
    step->characters = g_array_new(false, false, sizeof(gunichar));
    gsize size = 0;
    void *data = (void *) g_bytes_get_data(changes, &size);
    sqlite3_changeset_iter *change = nullptr;
    if (sqlite3changeset_start(&change, (int) size, data) != SQLITE_OK)
        return step;
    Columns columns = {};
    while (sqlite3changeset_next(change) == SQLITE_ROW) {
        const char *table = nullptr;
        int n_columns = 0, operation = 0;
        sqlite3changeset_op(change, &table, &n_columns, &operation, nullptr);
        find_columns(project, table, &columns);
        note_change(step, change, operation, &columns, drawing);
    }
    sqlite3changeset_finalize(change);
    g_free(columns.table);
    sort_distinct(step->characters);
    return step;
}
