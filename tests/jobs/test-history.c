/* Undo and redo in a working copy. */
#include "exports.h"
#include "projects.h"
#include "settings.h"
#include "sources.h"

static GwStep *check_step(GwStep *step, const char *name)
{
    g_assert_nonnull(step);
    g_assert_cmpstr(step->name, ==, name);
    return step;
}

static void undo(GwProject *project, const char *name)
{
    gw_step_free(check_step(gw_history_undo(project, nullptr), name));
}

static void redo(GwProject *project, const char *name)
{
    gw_step_free(check_step(gw_history_redo(project, nullptr), name));
}

static guint count_glyphs(GwProject *project, gint64 id)
{
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, id, nullptr);
    return set != nullptr ? set->glyphs->len : 0;
}

static void change_at_random(GwProject *project, GRand *random, guint serial)
{
    g_autoptr(GPtrArray) sets = gw_project_list_sets(project, nullptr);
    g_autofree char *text = g_strdup_printf("Name %u", serial);
    guint kind = sets->len > 0 ? g_rand_int_range(random, 0, 8) : 0;
    if (kind == 0) {
        add_set(project, text, 4);
        return;
    }
    gint64 id = ((GwGlyphSet *) sets->pdata[g_rand_int_range(random, 0, (int) sets->len)])->id;
    gunichar character = 'A' + g_rand_int_range(random, 0, 4);
    g_autoptr(GPtrArray) drawn = make_glyphs(0x4e00 + serial, 1);
    GwGlyphEdit edit = {character, drawn->pdata[0], .left = (float) serial / 8};
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GPtrArray) sources = gw_source_array_new();
    g_ptr_array_add(sources, gw_source_new(text, nullptr, bytes));
    g_assert_true(
        kind == 1   ? gw_project_rename_set(project, id, text, nullptr)
        : kind == 2 ? gw_project_edit_glyph(project, id, &edit, nullptr)
        : kind == 3
            ? gw_project_edit_pair(project, id, &(GwPairEdit){character, 'A', edit.left}, nullptr)
        : kind == 4
            ? gw_project_adjust_set(project, id, &(GwAdjustment){.tracking = edit.left}, nullptr)
        : kind == 5 ? gw_project_add_glyphs(project, id, drawn, text, nullptr)
        : kind == 6 ? gw_project_keep_sources(project, sources, true, nullptr)
                    : gw_project_delete_set(project, id, nullptr) &&
                          gw_project_discard_sources(project, nullptr, nullptr));
}

static void test_random_walk()
{
    g_autoptr(GwDocument) document = gw_document_new(nullptr);
    GwProject *project = gw_document_get_project(document);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(states, dump_project(project));
    for (guint serial = 1, at = 0; serial <= 200; serial++) {
        int move = g_rand_int_range(random, 0, 10);
        if (move < 4 && at > 0) {
            undo(project, "Change");
            at--;
        } else if (move < 8 && at + 1 < states->len) {
            redo(project, "Change");
            at++;
        } else {
            gw_history_begin(project, "Change");
            change_at_random(project, random, serial);
            gw_history_end(project);
            g_ptr_array_set_size(states, (int) ++at);
            g_ptr_array_add(states, dump_project(project));
        }
        assert_holds(project, states->pdata[at]);
        g_assert_cmpint(gw_document_is_modified(document), ==, at > 0);
    }
}

static void test_edits_between_batches()
{
    g_autoptr(GwDocument) document = gw_document_new(nullptr);
    GwProject *project = gw_document_get_project(document);
    g_autofree char *empty = dump_project(project);
    gw_history_begin(project, "Draw");
    gint64 set = add_set(project, "Family", 2);
    move_glyph(project, set, 'A', 10);
    add_batch(project, set, 'a', 3);

    g_autoptr(GwStep) moved = check_step(gw_history_undo(project, nullptr), "Move");
    g_assert_true(moved->set == set && !moved->is_whole && moved->characters->len == 1);
    g_assert_cmpuint(g_array_index(moved->characters, gunichar, 0), ==, 'A');
    g_assert_cmpuint(count_glyphs(project, set), ==, 5);
    g_assert_true(gw_history_is_busy(project));
    g_assert_null(gw_history_undo(project, nullptr));

    add_batch(project, set, 'd', 3);
    redo(project, "Move");
    gw_history_begin(project, "Rename");
    g_assert_true(gw_project_rename_set(project, set, "Other", nullptr));
    gw_history_end(project);
    g_assert_true(gw_project_complete_set(project, set, nullptr));
    gw_history_end(project);
    g_autofree char *finished = dump_project(project);

    undo(project, "Rename");
    g_autoptr(GwGlyphSet) loaded = gw_project_load_set(project, set, nullptr);
    g_assert_true(loaded->is_complete && g_str_equal(loaded->family, "Family"));
    undo(project, "Move");
    g_autoptr(GwStep) drawn = check_step(gw_history_undo(project, nullptr), "Draw");
    g_assert_true(drawn->set == set && drawn->is_whole && drawn->characters->len == 8);
    assert_holds(project, empty);
    redo(project, "Draw");
    redo(project, "Move");
    redo(project, "Rename");
    assert_holds(project, finished);
}

static void test_added_characters_resume_after_a_crash()
{
    GwDocument *crashed = open_document(make_project("a.glyphwright"));
    GwProject *project = gw_document_get_project(crashed);
    g_autofree char *opened = dump_project(project);
    gw_history_begin(project, "Add");
    g_assert_true(gw_project_set_characters(project, 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcd", nullptr));
    add_batch(project, 1, 'a', 2);
    move_glyph(project, 1, 'a', 10);
    gw_document_free(crashed);

    g_autoptr(GwDocument) document = recover_only_copy();
    project = gw_document_get_project(document);
    gw_history_resume(project, 1);
    add_batch(project, 1, 'c', 2);
    g_assert_true(gw_project_complete_set(project, 1, nullptr));
    gw_history_end(project);
    undo(project, "Move");
    g_assert_cmpuint(count_glyphs(project, 1), ==, 30);
    undo(project, "Add");
    assert_holds(project, opened);
    g_assert_false(gw_document_is_modified(document));
}

static void test_resuming_ends_redo()
{
    g_autoptr(GwDocument) document = gw_document_new(nullptr);
    GwProject *project = gw_document_get_project(document);
    gw_history_begin(project, "Draw");
    gint64 id = add_set(project, "Family", 2);
    gw_history_end(project);
    gw_history_begin(project, "Delete");
    g_assert_true(gw_project_delete_set(project, id, nullptr));
    gw_history_end(project);
    undo(project, "Delete");

    gw_history_resume(project, id);
    add_batch(project, id, 'a', 2);
    g_assert_null(gw_history_redo(project, nullptr));
    move_glyph(project, id, 'a', 10);
    undo(project, "Move");
    add_batch(project, id, 'c', 2);
    redo(project, "Move");
    gw_history_end(project);
    g_assert_cmpuint(count_glyphs(project, id), ==, 6);
}

static void test_writes_outside_steps()
{
    g_autoptr(GwDocument) document = gw_document_new(nullptr);
    GwProject *project = gw_document_get_project(document);
    gw_history_begin(project, "Draw");
    gint64 id = add_set(project, "Family", 2);
    gw_history_end(project);
    add_batch(project, id, 'a', 3);
    g_assert_true(gw_project_rename_set(project, id, "Other", nullptr));
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, id, nullptr);
    g_assert_true(gw_project_add_export(project, set, nullptr));

    undo(project, "Draw");
    g_free(dump_project(project));
    guint revision = 0;
    g_assert_true(gw_project_next_revision(project, &revision, nullptr));
    g_assert_cmpuint(revision, ==, 1);
    g_assert_true(gw_document_is_modified(document));
    redo(project, "Draw");
    g_autoptr(GwGlyphSet) again = gw_project_load_set(project, id, nullptr);
    g_assert_true(again->glyphs->len == 5 && g_str_equal(again->family, "Other"));
}

static void test_deletion_from_older_formats()
{
    for (int format = 1; format <= 3; format++) {
        g_autoptr(GwDocument) document = open_document(copy_old_project(format));
        GwProject *project = gw_document_get_project(document);
        g_autofree char *before = dump_project(project);
        gw_history_begin(project, "Delete");
        g_assert_true(gw_project_delete_set(project, 1, nullptr));
        gw_history_end(project);
        undo(project, "Delete");
        /* Only an export forgets which set it was of. */
        g_autofree char *after = dump_project(project);
        g_assert_cmpstr(strstr(after, "[file]"), ==, strstr(before, "[file]"));
    }
}

static void test_joining_and_empty_steps()
{
    g_autoptr(GwDocument) document = open_document(make_project("a.glyphwright"));
    GwProject *project = gw_document_get_project(document);
    gw_history_begin(project, "Nothing");
    g_assert_true(gw_project_rename_set(project, 1, "Family", nullptr));
    g_assert_true(gw_project_put_setting(project, "sample", "Text", nullptr));
    gw_history_end(project);
    g_autofree char *sample = gw_project_dup_setting(project, "sample");
    g_assert_cmpstr(sample, ==, "Text");
    g_assert_null(gw_history_dup_undo_name(project));
    g_assert_false(gw_document_is_modified(document));

    for (int nudge = 1; nudge <= 4; nudge++) {
        gw_history_rejoin(project, "Nudge");
        g_assert_true(
            gw_project_edit_pair(project, 1, &(GwPairEdit){'A', 'V', (float) nudge}, nullptr));
        gw_history_end(project);
        g_assert_true(nudge != 2 || gw_document_save(document, nullptr));
    }
    undo(project, "Nudge");
    g_assert_false(gw_document_is_modified(document));
    undo(project, "Nudge");
    g_assert_true(gw_document_is_modified(document));
    g_assert_null(gw_history_undo(project, nullptr));
}

static void test_bounds()
{
    g_autoptr(GwDocument) document = open_document(make_project("a.glyphwright"));
    GwProject *project = gw_document_get_project(document);
    for (int i = 1; i <= 520; i++)
        move_glyph(project, 1, 'A', (float) i);
    guint n_undone = 0;
    for (GwStep *step = nullptr; (step = gw_history_undo(project, nullptr)) != nullptr; n_undone++)
        gw_step_free(step);
    g_assert_cmpuint(n_undone, ==, 501);
    g_assert_true(gw_document_is_modified(document));
}

int main(int argc, char **argv)
{
    init_project_tests(&argc, &argv);
    add_project_test("/history/random-walk", test_random_walk);
    add_project_test("/history/edits-between-batches", test_edits_between_batches);
    add_project_test("/history/added-characters-resume-after-a-crash",
                     test_added_characters_resume_after_a_crash);
    add_project_test("/history/resuming-ends-redo", test_resuming_ends_redo);
    add_project_test("/history/writes-outside-steps", test_writes_outside_steps);
    add_project_test("/history/deletion-from-older-formats", test_deletion_from_older_formats);
    add_project_test("/history/joining-and-empty-steps", test_joining_and_empty_steps);
    add_project_test("/history/bounds", test_bounds);
    return run_project_tests();
}
