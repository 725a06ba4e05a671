/* Bad files, full disks and other programs: each gets its message, and nothing is lost. */
#include "document-folder.h"
#include "project-file.h"
#include "projects.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

constexpr int PAGE_SIZE = 4096;

static void assert_failure(GError **error, GwProjectError code, const char *words)
{
    g_assert_error(*error, GW_PROJECT_ERROR, (int) code);
    g_test_message("%s", (*error)->message);
    g_assert_nonnull(strstr((*error)->message, words));
    g_assert_nonnull(strstr((*error)->message, "a.glyphwright: "));
    g_clear_error(error);
}

static void assert_refused(const char *path, GwProjectError code, const char *words)
{
    g_autoptr(GBytes) before = read_file(path);
    g_autoptr(GPtrArray) earlier_copies = gw_work_folder_list_copies();
    GError *error = nullptr;
    g_assert_null(gw_document_open(path, &error));
    assert_failure(&error, code, words);
    assert_file_is(path, before);
    g_autoptr(GPtrArray) copies = gw_work_folder_list_copies();
    g_assert_cmpuint(copies->len, ==, earlier_copies->len);
}

static void assert_not_saved(GwDocument *document, GwProjectError code, const char *words)
{
    GError *error = nullptr;
    g_assert_false(gw_document_save(document, &error));
    assert_failure(&error, code, words);
    g_assert_true(gw_document_is_modified(document));
}

static void assert_saves(GwDocument *document, const char *new_path)
{
    g_autoptr(GError) error = nullptr;
    if (new_path != nullptr)
        gw_document_save_as(document, new_path, &error);
    else
        gw_document_save(document, &error);
    g_assert_no_error(error);
    g_autofree char *saved = dump_file(gw_document_get_path(document));
    assert_holds(gw_document_get_project(document), saved);
    g_assert_false(gw_document_is_modified(document));
}

static GwDocument *open_and_edit(const char *path)
{
    GwDocument *document = open_document(path);
    move_glyph(gw_document_get_project(document), 1, 'A', 10);
    return document;
}

static void test_damaged()
{
    const char *path = make_project("a.glyphwright");
    g_autoptr(GBytes) whole = read_file(path);
    gssize size = (gssize) g_bytes_get_size(whole);
    const gssize lengths[] = {size - 1, size - PAGE_SIZE, size / 2, 100};
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_assert_true(
            g_file_set_contents(path, g_bytes_get_data(whole, nullptr), lengths[i], nullptr));
        assert_refused(path, GW_PROJECT_ERROR_DAMAGED, "damaged");
    }
    g_autoptr(GwDocument) document = gw_document_new(nullptr);
    add_set(gw_document_get_project(document), "Family", 200);
    assert_saves(document, path_of("saved.glyphwright"));
    g_autoptr(GBytes) saved = read_file(path_of("saved.glyphwright"));
    size = (gssize) g_bytes_get_size(saved);
    for (gssize page = PAGE_SIZE; page < size; page += PAGE_SIZE) {
        g_autofree char *data = g_memdup2(g_bytes_get_data(saved, nullptr), size);
        memset(data + page, 0xa5, PAGE_SIZE);
        g_assert_true(g_file_set_contents(path, data, size, nullptr));
        assert_refused(path, GW_PROJECT_ERROR_DAMAGED, "damaged");
    }
}

static void test_foreign_and_newer()
{
    const char *path = make_project("a.glyphwright");
    g_free(query_file(path, "DROP TABLE pair_edit"));
    assert_refused(path, GW_PROJECT_ERROR_DAMAGED, "damaged");
    g_free(query_file(path, "PRAGMA user_version = 99"));
    assert_refused(path, GW_PROJECT_ERROR_NEWER, "newer Glyphwright");
    g_free(query_file(path, "PRAGMA application_id = 7"));
    assert_refused(path, GW_PROJECT_ERROR_FOREIGN, "not a Glyphwright project");
    for (int length = 0; length <= 16; length += 8) {
        g_assert_true(g_file_set_contents(path, "Notes on my font", length, nullptr));
        assert_refused(path, GW_PROJECT_ERROR_FOREIGN, "not a Glyphwright project");
    }
}

static void test_damaged_copy_is_kept()
{
    gw_document_free(open_and_edit(make_project("a.glyphwright")));
    g_autoptr(GPtrArray) copies = gw_work_folder_list_copies();
    g_assert_no_errno(truncate(copies->pdata[0], PAGE_SIZE));
    g_autoptr(GPtrArray) abandoned = gw_list_abandoned();
    g_assert_cmpuint(abandoned->len, ==, 1);
    g_assert_cmpstr(((GwRecent *) abandoned->pdata[0])->name, ==, "a");
    g_autoptr(GError) error = nullptr;
    g_assert_null(gw_document_recover(copies->pdata[0], &error));
    g_assert_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_DAMAGED);
    g_assert_true(g_file_test(copies->pdata[0], G_FILE_TEST_EXISTS));
}

static void test_read_only()
{
    const char *path = make_project("a.glyphwright");
    g_autoptr(GBytes) before = read_file(path);
    g_assert_no_errno(g_chmod(path, 0444));
    g_autoptr(GwDocument) document = open_and_edit(path);
    g_assert_true(gw_document_is_read_only(document));
    assert_not_saved(document, GW_PROJECT_ERROR_READ_ONLY, "read-only");
    assert_saves(document, path_of("b.glyphwright"));
    assert_file_is(path, before);
}

static void test_only_the_file_is_granted()
{
    const char *path = make_project("granted/a.glyphwright");
    g_assert_no_errno(g_chmod(path_of("granted"), 0500));
    g_autoptr(GwDocument) document = open_and_edit(path);
    gint64 large = add_set(gw_document_get_project(document), "Large", 500);
    assert_saves(document, nullptr);
    g_assert_true(gw_project_delete_set(gw_document_get_project(document), large, nullptr));
    assert_saves(document, nullptr);
    g_assert_no_errno(g_chmod(path_of("granted"), 0700));
}

static void test_vanished_folder()
{
    const char *path = make_project("stick/a.glyphwright");
    g_autoptr(GwDocument) document = open_document(path);
    g_assert_true(g_unlink(path) == 0 && g_rmdir(path_of("stick")) == 0);
    assert_not_saved(document, GW_PROJECT_ERROR_ACCESS, "no longer there");
    GError *error = nullptr;
    g_assert_false(gw_document_revert(document, &error));
    assert_failure(&error, GW_PROJECT_ERROR_ACCESS, "cannot be opened");
    assert_saves(document, path_of("b.glyphwright"));
}

/* Writing beyond this many bytes of any file then fails, whoever the user is. */
static void limit_disk(rlim_t size)
{
    struct rlimit limit;
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = MIN(size, limit.rlim_max);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

static void test_full_disk_while_working()
{
    GwDocument *document = open_and_edit(make_project("a.glyphwright"));
    GwProject *project = gw_document_get_project(document);
    g_autofree char *before = dump_project(project);
    g_autoptr(GPtrArray) batch = make_glyphs('a', 8);
    GError *errors[3] = {};
    gw_history_begin(project, "Edit");
    limit_disk(PAGE_SIZE);
    gw_project_rename_set(project, 1, "Other", &errors[0]);
    gw_project_add_glyphs(project, 1, batch, "", &errors[1]);
    gw_history_undo(project, &errors[2]);
    limit_disk(RLIM_INFINITY);
    for (guint i = 0; i < G_N_ELEMENTS(errors); i++)
        assert_failure(&errors[i], GW_PROJECT_ERROR_FULL, "is full");
    assert_holds(project, before);

    add_batch(project, 1, 'a', 8);
    gw_history_end(project);
    gw_step_free(gw_history_undo(project, nullptr));
    limit_disk(PAGE_SIZE);
    gw_document_free(document);
    limit_disk(RLIM_INFINITY);
    g_autoptr(GwDocument) recovered = recover_only_copy();
    assert_holds(gw_document_get_project(recovered), before);
}

static void test_full_disk_while_opening()
{
    const char *path = copy_old_project(1);
    g_autoptr(GBytes) before = read_file(path);
    /* Too little room for the copy, then too little for what is added to it. */
    const rlim_t sizes[] = {PAGE_SIZE, g_bytes_get_size(before)};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GError) error = nullptr;
        limit_disk(sizes[i]);
        gw_document_open(path, &error);
        limit_disk(RLIM_INFINITY);
        g_assert_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_FULL);
        g_autoptr(GPtrArray) copies = gw_work_folder_list_copies();
        g_assert_cmpuint(copies->len, ==, 0);
    }
    assert_file_is(path, before);
}

static void test_full_disk_while_saving()
{
    const char *path = make_project("disk/a.glyphwright");
    g_autoptr(GBytes) before = read_file(path);
    g_autoptr(GwDocument) document = open_and_edit(path);
    add_set(gw_document_get_project(document), "Large", 500);
    /* By replacing the file, then in place. */
    for (int mode = 0700; mode >= 0500; mode -= 0200) {
        GError *error = nullptr;
        g_assert_no_errno(g_chmod(path_of("disk"), mode));
        limit_disk(g_bytes_get_size(before));
        gw_document_save(document, &error);
        limit_disk(RLIM_INFINITY);
        assert_failure(&error, GW_PROJECT_ERROR_FULL, "is full");
        assert_file_is(path, before);
    }
    g_assert_no_errno(g_chmod(path_of("disk"), 0700));
    assert_saves(document, nullptr);
    g_assert_true(g_unlink(path) == 0 && g_rmdir(path_of("disk")) == 0);
}

static void kill_self(int)
{
    kill(getpid(), SIGKILL);
}

/* The limit on the size of files ends the program half way through one. */
static void test_killed_while_saving()
{
    const char *path = make_project("folder/a.glyphwright");
    g_autoptr(GBytes) before = read_file(path);
    pid_t program = fork();
    if (program == 0) {
        limit_disk(PAGE_SIZE);
        g_assert_true(signal(SIGXFSZ, kill_self) != SIG_ERR);
        gw_project_file_replace(path, before, 0, nullptr);
        _exit(0);
    }
    int status = 0;
    g_assert_true(waitpid(program, &status, 0) == program && WIFSIGNALED(status));
    assert_file_is(path, before);
    g_assert_true(g_unlink(path) == 0 && g_rmdir(path_of("folder")) == 0);
}

/* Runs @act in another process, which then waits to be killed. */
static pid_t start_program(void (*act)(const char *path), const char *path)
{
    int ends[2];
    char done = 0;
    g_assert_no_errno(pipe(ends));
    pid_t program = fork();
    if (program == 0) {
        act(path);
        g_assert_cmpint(write(ends[1], &done, 1), ==, 1);
        pause();
    }
    close(ends[1]);
    g_assert_cmpint(read(ends[0], &done, 1), ==, 1);
    close(ends[0]);
    return program;
}

static void kill_program(pid_t program)
{
    g_assert_true(kill(program, SIGKILL) == 0 && waitpid(program, nullptr, 0) == program);
}

static void open_a_window(const char *path)
{
    open_document(path);
}

/* With so small a cache, changes reach the file before they are committed. */
static void write_halfway(const char *path)
{
    sqlite3 *db = nullptr;
    sqlite3_open(path, &db);
    g_assert_cmpint(sqlite3_exec(db,
                                 "PRAGMA cache_size = 1; BEGIN; DELETE FROM glyph; "
                                 "INSERT INTO file VALUES ('', zeroblob(500000))",
                                 nullptr, nullptr, nullptr),
                    ==, SQLITE_OK);
}

static void test_open_in_two_windows()
{
    const char *path = make_project("a.glyphwright"), *link = path_of("link/a.glyphwright");
    g_assert_no_errno(symlink(path, link));
    pid_t window = start_program(open_a_window, path);
    assert_refused(link, GW_PROJECT_ERROR_IN_USE, "already open");
    g_assert_true(gw_document_is_open(path));
    GwDocument *other = gw_document_new(nullptr);
    GError *error = nullptr;
    g_assert_false(gw_document_save_as(other, path, &error));
    assert_failure(&error, GW_PROJECT_ERROR_IN_USE, "already open");
    gw_document_free(other);

    kill_program(window);
    gw_document_free(open_document(path));
    g_autoptr(GPtrArray) abandoned = gw_list_abandoned(), copies = gw_work_folder_list_copies();
    g_assert_true(abandoned->len == 0 && copies->len == 0);
}

static void test_changed_by_the_command_line()
{
    const char *path = make_project("a.glyphwright");
    g_autoptr(GwDocument) document = open_and_edit(path);
    g_assert_no_errno(utime(path, nullptr));
    assert_saves(document, nullptr);

    g_autoptr(GwProject) in_place = gw_project_open(path, GW_PROJECT_EXISTING, nullptr);
    g_assert_true(gw_project_rename_set(in_place, 1, "Famile", nullptr));
    g_autoptr(GBytes) changed = read_file(path);
    move_glyph(gw_document_get_project(document), 1, 'B', 10);
    assert_not_saved(document, GW_PROJECT_ERROR_CHANGED, "has changed");
    assert_file_is(path, changed);

    assert_saves(document, path);
    GError *error = nullptr;
    g_assert_false(gw_project_rename_set(in_place, 1, "Lost", &error));
    assert_failure(&error, GW_PROJECT_ERROR_CHANGED, "replaced");
}

static void test_hot_journal()
{
    const char *path = make_project("a.glyphwright"), *journal = path_of("a.glyphwright-journal");
    g_autofree char *committed = dump_file(path);
    kill_program(start_program(write_halfway, path));
    g_autoptr(GBytes) torn = read_file(path), pages = read_file(journal);
    g_autoptr(GwDocument) document = open_document(path);
    assert_holds(gw_document_get_project(document), committed);
    assert_file_is(path, torn);
    assert_file_is(journal, pages);

    move_glyph(gw_document_get_project(document), 1, 'A', 10);
    assert_saves(document, nullptr);
    g_assert_false(g_file_test(journal, G_FILE_TEST_EXISTS));

    /* A journal that has lost its file must not harm the next of that name. */
    kill_program(start_program(write_halfway, path));
    g_assert_no_errno(g_unlink(path));
    assert_saves(document, nullptr);
}

static void test_saving_while_another_writes()
{
    const char *path = make_project("a.glyphwright");
    g_autoptr(GwDocument) document = open_and_edit(path);
    pid_t writer = start_program(write_halfway, path);
    assert_not_saved(document, GW_PROJECT_ERROR_IN_USE, "is writing");
    kill_program(writer);
    assert_saves(document, nullptr);
}

int main(int argc, char **argv)
{
    init_project_tests(&argc, &argv);
    add_project_test("/mishaps/damaged", test_damaged);
    add_project_test("/mishaps/foreign-and-newer", test_foreign_and_newer);
    add_project_test("/mishaps/damaged-copy-is-kept", test_damaged_copy_is_kept);
    add_project_test("/mishaps/read-only", test_read_only);
    add_project_test("/mishaps/only-the-file-is-granted", test_only_the_file_is_granted);
    add_project_test("/mishaps/vanished-folder", test_vanished_folder);
    add_project_test("/mishaps/full-disk/working", test_full_disk_while_working);
    add_project_test("/mishaps/full-disk/opening", test_full_disk_while_opening);
    add_project_test("/mishaps/full-disk/saving", test_full_disk_while_saving);
    add_project_test("/mishaps/killed-while-saving", test_killed_while_saving);
    add_project_test("/mishaps/open-in-two-windows", test_open_in_two_windows);
    add_project_test("/mishaps/changed-by-the-command-line", test_changed_by_the_command_line);
    add_project_test("/mishaps/hot-journal", test_hot_journal);
    add_project_test("/mishaps/saving-while-another-writes", test_saving_while_another_writes);
    return run_project_tests();
}
