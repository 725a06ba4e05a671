/* The editing of a layout in the review. */
#include "draft.h"

constexpr int WIDTH = 400;
constexpr int HEIGHT = 200;

/* Two rows: guesses at "ab" and "c". The b is two blocks that touch at x = 165. */
static GwReview *review_new()
{
    GwLayout *layout = gw_layout_new(WIDTH, HEIGHT);
    g_array_append_vals(layout->rows, (GwLayoutRow[]){{120}, {20}}, 2);
    GwLayoutLetter letters[] = {{{20, 120, 80, 180}, 0, 'a', true},
                                {{100, 120, 210, 180}, 0, 'b', true},
                                {{110, 20, 170, 80}, 1, 'c', true}};
    g_array_append_vals(layout->letters, letters, G_N_ELEMENTS(letters));
    cairo_surface_t *preview = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(preview);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 100, 20, 62, 60);
    cairo_rectangle(cr, 162, 70, 6, 10);
    cairo_rectangle(cr, 168, 20, 42, 60);
    cairo_fill(cr);
    cairo_destroy(cr);
    return g_memdup2(&(GwReview){layout, preview}, sizeof(GwReview));
}

static GwDraft *draft_new()
{
    g_autoptr(GwReview) review = review_new();
    return gw_draft_new(review, false);
}

static GwLayout *store(const GwDraft *draft)
{
    g_autofree char *string = gw_draft_to_string(draft);
    return gw_layout_parse(string, nullptr);
}

static void assert_says(const GwDraft *draft, const char *expected)
{
    g_autoptr(GwLayout) layout = store(draft);
    g_autofree char *text = gw_layout_get_text(layout);
    g_assert_cmpstr(text, ==, expected);
}

static void test_split_mends_the_count()
{
    g_autoptr(GwDraft) draft = draft_new();
    g_assert_cmpuint(gw_draft_tally(draft).guessed, ==, 3);
    g_assert_true(gw_draft_type(draft, "Hrn é"));
    g_assert_true(gw_draft_tally(draft).is_mismatched);
    assert_says(draft, "Hr\nn");

    gw_draft_select(draft, 1, false);
    gw_draft_split(draft);
    g_assert_cmpfloat_with_epsilon(gw_draft_box(draft, 1)->box.right, 165, 3);
    g_assert_false(gw_draft_tally(draft).is_mismatched);
    assert_says(draft, "Hrn\né");

    gw_draft_resize(draft, GW_EDGE_RIGHT, (GwPoint){-20, 0});
    g_assert_cmpfloat(gw_draft_box(draft, 2)->box.left, ==, gw_draft_box(draft, 1)->box.right);
    g_assert_false(gw_draft_type(draft, "Hrn e"));
}

static void test_labels_keep_to_their_boxes()
{
    g_autoptr(GwDraft) draft = draft_new();
    gw_draft_type(draft, "xyz");
    gw_draft_select(draft, 0, false);
    gw_draft_skip(draft);
    assert_says(draft, "y\nz");
    g_assert_false(gw_draft_tally(draft).is_mismatched);
    gw_draft_skip(draft);
    assert_says(draft, "xy\nz");
    gw_draft_label(draft, 0x6c38);
    g_autofree char *text = gw_draft_get_text(draft);
    g_assert_cmpstr(text, ==, "永y z");
}

static void test_skipping_a_spare_box_shifts_the_text()
{
    g_autoptr(GwDraft) draft = draft_new();
    gw_draft_type(draft, "xy");
    g_assert_cmpuint(gw_draft_tally(draft).blank, ==, 1);
    gw_draft_select(draft, 0, false);
    gw_draft_skip(draft);
    assert_says(draft, "x\ny");
}

static void test_merge_and_draw()
{
    g_autoptr(GwDraft) draft = draft_new();
    gw_draft_select(draft, 0, false);
    gw_draft_select(draft, gw_draft_find_neighbour(draft, 1, 0), true);
    gw_draft_merge(draft);
    assert_says(draft, "a\nc");
    g_assert_cmpfloat(gw_box_width(gw_draft_box(draft, 0)->box), ==, 190);

    gw_draft_draw(draft, (GwBox){100, 10, 180, 90});
    g_assert_cmpuint(draft->now.boxes->len, ==, 2);
    gw_draft_draw(draft, (GwBox){-50, 10, 60, 70});
    gw_draft_label(draft, 'p');
    gw_draft_draw(draft, (GwBox){300, 95, 340, 115});
    gw_draft_label(draft, 'q');
    assert_says(draft, "a\nq\npc");
    g_assert_cmpfloat(gw_draft_box(draft, 2)->box.left, ==, 0);

    gw_draft_insert(draft);
    g_assert_cmpint(gw_draft_first_selected(draft), ==, 2);
    g_autoptr(GwReview) reopened = review_new();
    gw_layout_free(reopened->layout);
    reopened->layout = store(draft);
    g_autoptr(GwDraft) resumed = gw_draft_new(reopened, true);
    g_assert_cmpuint(gw_draft_tally(resumed).blank, ==, 1);
}

static void test_moving()
{
    g_autoptr(GwDraft) draft = draft_new();
    gw_draft_select(draft, 2, false);
    g_assert_cmpint(gw_draft_find_neighbour(draft, 0, -1), ==, 1);
    g_assert_cmpint(gw_draft_find_neighbour(draft, 0, 1), ==, 2);
    gw_draft_select(draft, gw_draft_find_box(draft, (GwPoint){50, 150}, 0), false);
    gw_draft_move(draft, (GwPoint){1000, -100});
    assert_says(draft, "b\nca");
    g_assert_cmpfloat(gw_draft_box(draft, 2)->box.right, ==, WIDTH);
    gw_draft_resize(draft, GW_EDGE_TOP, (GwPoint){0, -1000});
    g_assert_cmpfloat(gw_box_height(gw_draft_box(draft, 2)->box), >, 0);

    gw_draft_move_baseline(draft, 1, 7);
    g_autoptr(GwLayout) layout = store(draft);
    g_assert_true(gw_layout_row(layout, 1)->is_placed && !gw_layout_row(layout, 0)->is_placed);
    g_assert_cmpfloat(gw_layout_row(layout, 1)->baseline, ==, 27);
}

static void test_history()
{
    g_autoptr(GwDraft) draft = draft_new();
    gw_draft_type(draft, "x");
    gw_draft_type(draft, "xyz");
    gw_draft_select(draft, 0, false);
    for (int i = 0; i < 5; i++)
        gw_draft_move(draft, (GwPoint){1, 0});
    gw_draft_undo(draft);
    g_assert_cmpfloat(gw_draft_box(draft, 0)->box.left, ==, 20);
    gw_draft_undo(draft);
    gw_draft_undo(draft);
    assert_says(draft, "ab\nc");
    gw_draft_redo(draft);
    assert_says(draft, "xy\nz");
    gw_draft_label(draft, 'k');
    gw_draft_redo(draft);
    g_assert_cmpfloat(gw_draft_box(draft, 0)->box.left, ==, 20);
}

static void test_late_findings_are_passed_over()
{
    g_autoptr(GwDraft) draft = draft_new();
    g_autoptr(GwReview) found = review_new();
    gw_draft_type(draft, "xyz");
    gw_draft_adopt(draft, found, "xy");
    assert_says(draft, "xy\nz");
    gw_draft_adopt(draft, found, "xyz");
    assert_says(draft, "ab\nc");
    gw_draft_move_baseline(draft, 0, 1);
    gw_draft_adopt(draft, found, "xyz");
    g_assert_true(gw_layout_row(draft->now.layout, 0)->is_placed);
}

static void test_one_repeat_is_chosen()
{
    g_autoptr(GwDraft) draft = draft_new();
    gw_draft_type(draft, "aab");
    g_assert_cmpuint(gw_draft_count_repeats(draft, 1), ==, 2);
    for (int i = 0; i < 2; i++) {
        gw_draft_select(draft, i, false);
        gw_draft_choose(draft);
    }
    g_autoptr(GwLayout) layout = store(draft);
    g_assert_false(gw_layout_letter(layout, 0)->is_chosen);
    g_assert_true(gw_layout_letter(layout, 1)->is_chosen);
    gw_draft_type(draft, "abb");
    g_assert_false(gw_draft_box(draft, 1)->is_chosen);
}

static void test_the_x_height_rides_on_the_baseline()
{
    g_autoptr(GwDraft) draft = draft_new();
    gw_draft_type(draft, "abC");
    gw_draft_move_x_height(draft, 0, -10);
    gw_draft_move_x_height(draft, 1, -10);
    gw_draft_move_baseline(draft, 0, 5);
    g_autoptr(GwLayout) layout = store(draft);
    g_assert_cmpfloat(gw_layout_row(layout, 0)->x_height, ==, 50);
    g_assert_cmpfloat(gw_layout_row(layout, 1)->x_height, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/draft/split", test_split_mends_the_count);
    g_test_add_func("/draft/labels", test_labels_keep_to_their_boxes);
    g_test_add_func("/draft/spare", test_skipping_a_spare_box_shifts_the_text);
    g_test_add_func("/draft/merge", test_merge_and_draw);
    g_test_add_func("/draft/move", test_moving);
    g_test_add_func("/draft/history", test_history);
    g_test_add_func("/draft/late", test_late_findings_are_passed_over);
    g_test_add_func("/draft/chosen", test_one_repeat_is_chosen);
    g_test_add_func("/draft/x-height", test_the_x_height_rides_on_the_baseline);
    return g_test_run();
}
