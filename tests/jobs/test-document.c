/* Opening, saving, recovering and listing projects, when all goes well. */
#include "document-folder.h"
#include "projects.h"
#include "publish.h"

#include <glib/gstdio.h>
#include <unistd.h>

static guint count_folders()
{
    g_autoptr(GPtrArray) copies = gw_work_folder_list_copies();
    return copies->len;
}

static void test_only_saving_changes_the_file()
{
    const char *path = make_project("Ünï \xff'; <b>.glyphwright");
    g_autoptr(GBytes) before = read_file(path);
    GwDocument *document = open_document(path);
    GwProject *project = gw_document_get_project(document);
    g_assert_true(gw_project_is_at(project, path));
    g_assert_false(gw_document_is_modified(document));
    move_glyph(project, 1, 'A', 10);
    g_assert_true(gw_document_is_modified(document));
    assert_file_is(path, before);

    g_assert_true(gw_document_save(document, nullptr));
    g_assert_false(gw_document_is_modified(document));
    g_autofree char *saved = dump_file(path);
    assert_holds(project, saved);
    gw_step_free(gw_history_undo(project, nullptr));
    g_assert_true(gw_document_is_modified(document));

    g_assert_true(gw_document_revert(document, nullptr));
    assert_holds(gw_document_get_project(document), saved);
    g_assert_null(gw_history_dup_redo_name(gw_document_get_project(document)));
    gw_document_free(document);
    g_assert_cmpuint(count_folders(), ==, 0);
}

static void test_the_file_has_no_trace_of_history()
{
    const char *path = make_project("a.glyphwright");
    g_autofree char *before = dump_file(path);
    g_autoptr(GwDocument) document = open_document(path);
    GwProject *project = gw_document_get_project(document);
    gw_history_begin(project, "Secret step");
    add_set(project, "Secret", 1000);
    gw_history_end(project);
    gw_step_free(gw_history_undo(project, nullptr));
    g_assert_true(gw_document_save(document, nullptr));

    g_autofree char *after = dump_file(path);
    g_assert_cmpstr(after, ==, before);
    g_autofree char *header = query_file(path, "SELECT * FROM pragma_freelist_count, "
                                               "pragma_journal_mode, pragma_application_id");
    g_assert_cmpstr(header, ==, "0|delete|1198291287\n");
    g_autoptr(GBytes) bytes = read_file(path);
    const char *data = g_bytes_get_data(bytes, nullptr);
    for (gsize i = 0; i + 6 <= g_bytes_get_size(bytes); i++)
        g_assert_true(memcmp(data + i, "Secret", 6) != 0);

    gw_step_free(gw_history_redo(project, nullptr));
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, 2, nullptr);
    g_assert_true(set->glyphs->len == 1000 && set->sources->len == 1);
}

static void test_links_and_permissions()
{
    const char *path = make_project("real/a.glyphwright"), *link = path_of("link.glyphwright");
    g_assert_no_errno(g_chmod(path, 0640));
    g_assert_no_errno(symlink("real/a.glyphwright", link));
    g_autoptr(GwDocument) document = open_document(link);
    move_glyph(gw_document_get_project(document), 1, 'A', 10);
    g_assert_true(gw_document_save(document, nullptr));
    GStatBuf file;
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK) && g_stat(path, &file) == 0);
    g_assert_cmpuint(file.st_mode & 0777, ==, 0640);
    g_autofree char *saved = dump_file(path);
    assert_holds(gw_document_get_project(document), saved);
}

static void test_older_formats_open_whole()
{
    for (int format = 1; format <= 3; format++) {
        const char *path = copy_old_project(format), *other = path_of("new.glyphwright");
        g_autoptr(GBytes) before = read_file(path);
        g_autoptr(GwDocument) document = open_document(path);
        g_assert_false(gw_document_is_modified(document));
        g_assert_true(gw_document_save_as(document, other, nullptr));
        assert_file_is(path, before);

        g_autofree char *lines = query_file(
            path, "SELECT 'SELECT ' || group_concat(field.name) || ' FROM ' || "
                  "tbl_name || ' ORDER BY 1, 2' FROM sqlite_schema AS s, "
                  "pragma_table_info(tbl_name) AS field "
                  "WHERE s.type = 'table' AND tbl_name != 'variation' GROUP BY tbl_name");
        g_auto(GStrv) queries = g_strsplit(g_strchomp(lines), "\n", -1);
        for (char **sql = queries; *sql != nullptr; sql++) {
            g_autofree char *then = query_file(path, *sql), *now = query_file(other, *sql);
            g_assert_true(format < 3 || *then != '\0');
            g_assert_cmpstr(now, ==, then);
        }
        if (format == 1)
            continue;
        g_autofree char *variations =
            query_file(path, "SELECT glyph_set, character, advance, outline FROM variation "
                             "JOIN key_letter USING (candidate, character)");
        g_autofree char *edits =
            query_file(other, "SELECT glyph_set, character, advance, outline FROM glyph_edit");
        g_assert_cmpstr(edits, ==, variations);
    }
}

static void test_export_needs_no_weights_or_sources()
{
    g_setenv("GLYPHWRIGHT_WEIGHTS", path_of("no weights"), true);
    g_autoptr(GwDocument) document = open_document(copy_old_project(3));
    GwProject *project = gw_document_get_project(document);
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, 1, nullptr);
    char *font[] = {(char *) path_of("font.ttf"), nullptr};
    g_assert_true(gw_publish(project, set, font, GW_REGULAR_ONLY, nullptr, nullptr, nullptr));
    g_assert_true(g_file_test(font[0], G_FILE_TEST_IS_REGULAR) && set->revision == 1);
}

static void test_abandoned_copies()
{
    const char *path = make_project("a.glyphwright");
    GwDocument *titled = open_document(path), *untitled = gw_document_new(nullptr);
    g_autoptr(GwDocument) running = gw_document_new(nullptr);
    move_glyph(gw_document_get_project(titled), 1, 'A', 10);
    add_set(gw_document_get_project(untitled), "Sketch", 3);
    add_set(gw_document_get_project(running), "Running", 3);
    g_autofree char *work = dump_project(gw_document_get_project(titled));
    gw_document_free(titled);
    gw_document_free(untitled);
    /* As a crash while opening leaves one. */
    gw_work_folder_free(gw_work_folder_new(nullptr));

    g_autoptr(GPtrArray) abandoned = gw_list_abandoned();
    g_assert_cmpuint(abandoned->len, ==, 2);
    g_assert_cmpuint(count_folders(), ==, 3);
    guint first = ((GwRecent *) abandoned->pdata[0])->path != nullptr ? 0 : 1;
    const GwRecent *of_file = abandoned->pdata[first], *sketch = abandoned->pdata[1 - first];
    g_assert_true(g_str_equal(of_file->path, path) && g_str_equal(of_file->name, "a"));
    g_assert_true(sketch->path == nullptr && g_str_equal(sketch->family, "Sketch"));
    g_assert_cmpuint(sketch->specimen->len, ==, 3);

    GwDocument *recovered = gw_document_recover(of_file->copy, nullptr);
    assert_holds(gw_document_get_project(recovered), work);
    g_assert_null(gw_document_recover(of_file->copy, nullptr));
    gw_discard_abandoned(of_file->copy);
    gw_discard_abandoned(path);
    g_assert_true(gw_document_is_modified(recovered) && gw_document_save(recovered, nullptr));
    gw_document_free(recovered);
    gw_discard_abandoned(sketch->copy);
    g_assert_cmpuint(count_folders(), ==, 1);
}

static void test_recent_projects()
{
    const char *first = make_project("a.glyphwright"), *gone = make_project("b.glyphwright");
    gw_document_free(open_document(first));
    gw_document_free(open_document(gone));
    g_autoptr(GwDocument) document = gw_document_new(nullptr);
    add_set(gw_document_get_project(document), "Latest", 60);
    g_assert_true(gw_document_save_as(document, path_of("c.glyphwright"), nullptr));
    g_assert_no_errno(g_unlink(gone));

    g_autoptr(GPtrArray) list = gw_list_recent();
    g_assert_cmpuint(list->len, ==, 2);
    const GwRecent *latest = list->pdata[0];
    g_assert_true(g_str_equal(latest->name, "c") && g_str_equal(latest->family, "Latest"));
    g_assert_cmpuint(latest->specimen->len, ==, strlen("Hamburg"));
    g_assert_cmpuint(((GwGlyph *) latest->specimen->pdata[1])->character, ==, 'a');
    gw_forget_recent(first);
    g_autoptr(GPtrArray) shorter = gw_list_recent();
    g_assert_cmpuint(shorter->len, ==, 1);

    g_autofree char *stored = gw_data_path("recent-projects");
    g_assert_true(g_file_set_contents(stored, "\x01 not a list \x02\x03", -1, nullptr));
    g_autoptr(GPtrArray) none = gw_list_recent();
    g_assert_cmpuint(none->len, ==, 0);
}

static void test_the_sketchbook_stays_recent()
{
    g_autofree char *sketchbook = gw_data_path("Sketchbook.glyphwright");
    g_autoptr(GwDocument) document = gw_document_new(nullptr);
    g_assert_no_errno(g_rename(copy_old_project(3), sketchbook));
    for (int i = 0; i < 26; i++)
        g_assert_true(
            gw_document_save_as(document, path_of((char[]){(char) ('a' + i), 0}), nullptr));
    g_autoptr(GPtrArray) list = gw_list_recent();
    g_assert_cmpuint(list->len, ==, 25);
    const GwRecent *last = list->pdata[list->len - 1];
    g_assert_true(g_str_equal(last->path, sketchbook) && g_str_equal(last->family, "Format Three"));
}

int main(int argc, char **argv)
{
    init_project_tests(&argc, &argv);
    add_project_test("/document/only-saving-changes-the-file", test_only_saving_changes_the_file);
    add_project_test("/document/no-trace-of-history", test_the_file_has_no_trace_of_history);
    add_project_test("/document/links-and-permissions", test_links_and_permissions);
    add_project_test("/document/older-formats-open-whole", test_older_formats_open_whole);
    add_project_test("/document/export-needs-no-weights-or-sources",
                     test_export_needs_no_weights_or_sources);
    add_project_test("/document/abandoned-copies", test_abandoned_copies);
    add_project_test("/document/recent-projects", test_recent_projects);
    add_project_test("/document/the-sketchbook-stays-recent", test_the_sketchbook_stays_recent);
    return run_project_tests();
}
