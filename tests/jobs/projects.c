#include "projects.h"

#include "svg-path.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/prctl.h>
#include <unistd.h>

constexpr int NOBODY = 65534;
constexpr int N_OLD_FORMATS = 3;

static char *home;

/* Read while the checkout can still be. */
static GBytes *old_projects[N_OLD_FORMATS];

void init_project_tests(int *argc, char ***argv)
{
    for (int i = 0; i < N_OLD_FORMATS; i++) {
        g_autofree char *path = g_strdup_printf("%s/programs/data/format-%d.glyphwright",
                                                g_getenv("G_TEST_SRCDIR"), i + 1);
        old_projects[i] = read_file(path);
    }
    /* The leak checker must be able to trace the process afterwards. */
    if (getuid() == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0)
        prctl(PR_SET_DUMPABLE, 1);
    /* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks. */
    home = g_dir_make_tmp("glyphwright-test-XXXXXX", nullptr);
    g_setenv("XDG_DATA_HOME", home, true);
    g_test_init(argc, argv, nullptr);
}

static void empty_folder(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, nullptr);
    for (const char *name = nullptr; dir != nullptr && (name = g_dir_read_name(dir)) != nullptr;) {
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        empty_folder(path);
        g_assert_no_errno(g_remove(path));
    }
}

static void run_and_tidy(gconstpointer test)
{
    ((GTestFunc) test)();
    empty_folder(home);
}

void add_project_test(const char *name, GTestFunc test)
{
    g_test_add_data_func(name, test, run_and_tidy);
}

int run_project_tests()
{
    int status = g_test_run();
    g_rmdir(home);
    return status;
}

const char *path_of(const char *name)
{
    g_autofree char *path = g_build_filename(home, name, nullptr);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return g_intern_string(path);
}

const char *copy_old_project(int format)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(old_projects[format - 1], &size);
    const char *path = path_of("old.glyphwright");
    g_assert_true(g_file_set_contents(path, data, (gssize) size, nullptr));
    return path;
}

GPtrArray *make_glyphs(gunichar first, guint count)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (gunichar character = first; character < first + count; character++) {
        g_autofree char *path =
            g_strdup_printf("M 0 0L 400 0C 500 200 500 %u 400 700L 0 0", 300 + character % 300);
        g_ptr_array_add(
            glyphs, gw_glyph_new(character, GW_ORIGIN_GENERATED, gw_outline_from_path(path), 500));
    }
    return glyphs;
}

gint64 add_set(GwProject *project, const char *family, guint count)
{
    g_autoptr(GwGlyphSet) set = gw_glyph_set_new(family, "A", 0);
    g_autofree char *contents = g_strconcat("The picture of ", family, nullptr);
    g_autoptr(GBytes) picture = g_bytes_new(contents, strlen(contents));
    g_ptr_array_add(set->sources, gw_source_new("A.png", nullptr, picture));
    g_ptr_array_extend_and_steal(set->glyphs, make_glyphs('A', count));
    g_assert_true(gw_project_add_set(project, set, "weights", nullptr));
    return set->id;
}

void add_batch(GwProject *project, gint64 set, gunichar first, guint count)
{
    g_autoptr(GPtrArray) glyphs = make_glyphs(first, count);
    g_autofree char *skeletons = g_strdup_printf("skeletons from %u", first);
    g_assert_true(gw_project_add_glyphs(project, set, glyphs, skeletons, nullptr));
}

void move_glyph(GwProject *project, gint64 set, gunichar character, float left)
{
    gw_history_begin(project, "Move");
    g_assert_true(
        gw_project_edit_glyph(project, set, &(GwGlyphEdit){character, .left = left}, nullptr));
    gw_history_end(project);
}

const char *make_project(const char *name)
{
    const char *path = path_of(name);
    g_autoptr(GwProject) project = gw_project_open(path, GW_PROJECT_CREATE, nullptr);
    gint64 set = add_set(project, "Family", 26);
    g_assert_true(gw_project_complete_set(project, set, nullptr));
    return path;
}

GwDocument *open_document(const char *path)
{
    g_autoptr(GError) error = nullptr;
    GwDocument *document = gw_document_open(path, &error);
    g_assert_no_error(error);
    return document;
}

static char *query(sqlite3 *db, const char *sql)
{
    sqlite3_stmt *rows = nullptr;
    g_assert_cmpint(sqlite3_prepare_v2(db, sql, -1, &rows, nullptr), ==, SQLITE_OK);
    GString *text = g_string_new(nullptr);
    while (sqlite3_step(rows) == SQLITE_ROW)
        for (int i = 0, count = sqlite3_column_count(rows); i < count; i++)
            g_string_append_printf(text, "%s%c",
                                   sqlite3_column_type(rows, i) != SQLITE_NULL
                                       ? (const char *) sqlite3_column_text(rows, i)
                                       : "NULL",
                                   i + 1 < count ? '|' : '\n');
    g_assert_cmpint(sqlite3_finalize(rows), ==, SQLITE_OK);
    return g_string_free(text, false);
}

char *query_file(const char *path, const char *sql)
{
    sqlite3 *db = nullptr;
    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    char *answer = query(db, sql);
    sqlite3_close(db);
    return answer;
}

/* Closes @db. */
static char *dump(sqlite3 *db)
{
    g_autofree char *integrity = query(db, "PRAGMA integrity_check");
    g_autofree char *orphans = query(db, "PRAGMA foreign_key_check");
    g_assert_cmpstr(integrity, ==, "ok\n");
    g_assert_cmpstr(orphans, ==, "");
    g_autofree char *names =
        query(db, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name");
    g_auto(GStrv) tables = g_strsplit(g_strchomp(names), "\n", -1);
    GString *text = g_string_new(nullptr);
    for (char **table = tables; *table != nullptr; table++) {
        g_autofree char *sql = g_strdup_printf("SELECT * FROM \"%s\" ORDER BY 1, 2", *table);
        g_autofree char *rows = query(db, sql);
        g_string_append_printf(text, "[%s]\n%s", *table, rows);
    }
    sqlite3_close(db);
    return g_string_free(text, false);
}

char *dump_project(GwProject *project)
{
    g_autoptr(GBytes) bytes = gw_project_serialise(project, nullptr);
    gint64 size = (gint64) g_bytes_get_size(bytes);
    sqlite3 *db = nullptr;
    sqlite3_open(":memory:", &db);
    sqlite3_deserialize(db, "main", (guchar *) g_bytes_get_data(bytes, nullptr), size, size,
                        SQLITE_DESERIALIZE_READONLY);
    return dump(db);
}

char *dump_file(const char *path)
{
    sqlite3 *db = nullptr;
    g_assert_cmpint(sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, nullptr), ==, SQLITE_OK);
    return dump(db);
}

void assert_holds(GwProject *project, const char *dump)
{
    g_autofree char *held = dump_project(project);
    g_assert_cmpstr(held, ==, dump);
}

GBytes *read_file(const char *path)
{
    char *data = nullptr;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, nullptr));
    return g_bytes_new_take(data, size);
}

void assert_file_is(const char *path, GBytes *contents)
{
    g_autoptr(GBytes) found = read_file(path);
    g_assert_true(g_bytes_equal(found, contents));
}

GwDocument *recover_only_copy()
{
    g_autoptr(GPtrArray) abandoned = gw_list_abandoned();
    g_assert_cmpuint(abandoned->len, ==, 1);
    GwDocument *document = gw_document_recover(((GwRecent *) abandoned->pdata[0])->copy, nullptr);
    g_assert_nonnull(document);
    return document;
}
