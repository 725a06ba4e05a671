/* What a designer does to a layout decides which ink each letter takes. */
#include "import.h"
#include "scene.h"

/* Four blocks on a tan page: two that a thin bridge joins, then a stem under a dot. */
static const char drawing[] = "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='200'>"
                              "<path fill='tan' d='M0 0h400v200H0z'/>"
                              "<path d='M40 50h40v100H40zM80 98h20v4H80zM100 50h80v100h-80z"
                              "M260 80h20v70h-20zM260 50h20v20h-20z'/></svg>";

static GwSource *new_source(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(drawing, sizeof drawing - 1);
    return gw_source_new("drawing.svg", text, bytes);
}

/* Where on the page a layout begins, as it covers only the part that is drawn on. */
static GwPoint find_origin(const GwSource *source)
{
    g_autoptr(GwScene) scene = gw_scene_new(source->bytes, nullptr);
    cairo_rectangle_t content = gw_scene_get_content(scene);
    return (GwPoint){(float) content.x, (float) (200 - content.y - content.height)};
}

/* The width over the height of each of @letters, once they are imported. */
static void assert_shapes(const GwLayoutLetter *letters, const float *aspects, guint count)
{
    g_autoptr(GwLayout) layout = gw_layout_new(400, 200);
    g_array_set_size(layout->rows, 1);
    g_array_append_vals(layout->letters, letters, count);
    g_autoptr(GwSource) plain = new_source("ignored");
    GwPoint origin = find_origin(plain);
    for (guint i = 0; i < count; i++) {
        GwBox *box = &gw_layout_letter(layout, i)->box;
        *box = (GwBox){box->left - origin.x, box->bottom - origin.y, box->right - origin.x,
                       box->top - origin.y};
    }
    g_autofree char *stored = gw_layout_to_string(layout);
    g_autoptr(GwGlyphSet) set = gw_glyph_set_new("Test", "", 0);
    g_ptr_array_add(set->sources, gw_source_new_with_layout(plain, stored));
    g_assert_true(gw_import(set, nullptr, nullptr, nullptr, nullptr));
    guint labelled = 0;
    for (guint i = 0; i < count; i++) {
        if (letters[i].character == 0)
            continue;
        GwBox box =
            gw_outline_bounds(gw_glyph_array_find(set->glyphs, letters[i].character)->outline);
        g_assert_cmpfloat_with_epsilon(gw_box_width(box) / gw_box_height(box), aspects[i], 0.03);
        labelled++;
    }
    g_assert_cmpuint(set->glyphs->len, ==, labelled);
}

static void test_split()
{
    GwLayoutLetter letters[] = {{{30, 40, 90, 160}, 0, 'I'}, {{90, 40, 190, 160}, 0, 'H'}};
    assert_shapes(letters, (float[]){0.5f, 0.9f}, 2);
}

static void test_overlapping_boxes_part_at_the_neck()
{
    GwLayoutLetter letters[] = {{{30, 40, 160, 160}, 0, 'I'}, {{60, 40, 190, 160}, 0, 'H'}};
    assert_shapes(letters, (float[]){0.5f, 0.9f}, 2);
}

static void test_merge()
{
    assert_shapes(&(GwLayoutLetter){{30, 40, 290, 160}, 0, 'M'}, (float[]){2.4f}, 1);
}

static void test_a_loose_box_leaves_its_neighbour()
{
    GwLayoutLetter letters[] = {{{38, 48, 182, 152}, 0, 'H'}, {{170, 20, 330, 190}, 0, 'i'}};
    assert_shapes(letters, (float[]){1.4f, 0.2f}, 2);
}

static void test_a_skipped_box_keeps_its_ink()
{
    GwLayoutLetter letters[] = {{{250, 40, 290, 160}, 0, 'l'}, {{258, 128, 282, 152}}};
    assert_shapes(letters, (float[]){20.0f / 70, 0}, 2);
}

static void test_review()
{
    g_autoptr(GwSource) source = new_source("IHi");
    g_autoptr(GwReview) review = gw_review_source(source, 100, nullptr, nullptr);
    g_assert_cmpint(cairo_image_surface_get_width(review->preview), ==, 100);
    g_autofree char *stored = gw_layout_to_string(review->layout);
    g_autoptr(GwLayout) layout = gw_layout_parse(stored, nullptr);
    g_assert_cmpfloat_with_epsilon(gw_layout_row(layout, 0)->baseline + find_origin(source).y, 50,
                                   2);
    g_assert_cmpfloat_with_epsilon(gw_layout_letter(layout, 2)->box.top + find_origin(source).y,
                                   150, 1);
    g_assert_cmpint(gw_layout_relabel(layout, "e\u0301 \n="), ==, -1);
    g_autofree char *text = gw_layout_get_text(layout);
    g_assert_cmpstr(text, ==, "é=i");
}

static GwBox import_review(const GwSource *source, const GwLayout *layout, gunichar character)
{
    g_autofree char *stored = gw_layout_to_string(layout);
    g_autoptr(GwGlyphSet) set = gw_glyph_set_new("Test", "", 0);
    g_ptr_array_add(set->sources, gw_source_new_with_layout(source, stored));
    g_assert_true(gw_import(set, nullptr, nullptr, nullptr, nullptr));
    return gw_outline_bounds(gw_glyph_array_find(set->glyphs, character)->outline);
}

/* The three blocks, apart: 50, 90 and 20 units wide, and all 100 tall. */
static GwLayout *lay_out_blocks(const GwSource *source, const char *text)
{
    GwLayout *layout = gw_layout_new(400, 200);
    g_array_set_size(layout->rows, 1);
    GwPoint origin = find_origin(source);
    static const float edges[] = {30, 90, 190, 300};
    for (int i = 0; i < 3; i++) {
        GwBox box = {edges[i] - origin.x, 45 - origin.y, edges[i + 1] - origin.x, 155 - origin.y};
        g_array_append_vals(layout->letters, &(GwLayoutLetter){box, 0, text[i]}, 1);
    }
    return layout;
}

static void test_a_chosen_repeat_is_used()
{
    g_autoptr(GwSource) source = new_source(nullptr);
    for (guint chosen = 0; chosen < 2; chosen++) {
        g_autoptr(GwLayout) layout = lay_out_blocks(source, "HHi");
        gw_layout_letter(layout, chosen)->is_chosen = true;
        GwBox box = import_review(source, layout, 'H');
        g_assert_cmpfloat_with_epsilon(gw_box_width(box) / gw_box_height(box),
                                       chosen == 0 ? 0.5 : 0.9, 0.03);
    }
}

static void test_the_x_height_sizes_small_letters()
{
    g_autoptr(GwSource) source = new_source(nullptr);
    g_autoptr(GwLayout) layout = lay_out_blocks(source, "IHi");
    float heights[2];
    for (int i = 0; i < 2; i++) {
        gw_layout_row(layout, 0)->x_height = i == 0 ? 70 : 84;
        heights[i] = gw_box_height(import_review(source, layout, 'i'));
        g_assert_cmpfloat_with_epsilon(import_review(source, layout, 'H').top, GW_CAP_HEIGHT, 15);
    }
    g_assert_cmpfloat_with_epsilon(heights[0] / heights[1], 1.2, 0.02);
}

static void test_damage()
{
    static const char *const damaged[] = {
        "",
        "(0, 1, 1, 0, false, [], [(0, 0, 1, 1, 0, 65, false)])",
        "(0, 1, 1, 0, false, [(0, false)], [], [], [])",
        "(0, 1, 1, 0, false, [(0, false)], [], [0], [0])",
        "(nan, 1, 1, 0, false, [], [])",
        "(0, 1, 1, 0, false, [(0, false)], [(0, 0, 1e30, 1, 0, 65, false)])",
        "(0, 1, 1, 0, false, [(0, false)], [(0, 0, 1, 1, 0, 55296, false)])"};
    for (gsize i = 0; i < G_N_ELEMENTS(damaged); i++)
        g_assert_null(gw_layout_parse(damaged[i], nullptr));
    g_autoptr(GwLayout) sound =
        gw_layout_parse("(0, 1, 1, 0, false, [(0, false)], [(0, 0, 1, 1, 0, 65, false)])", nullptr);
    g_assert_nonnull(sound);
}

static void test_cancel()
{
    g_autoptr(GwSource) source = new_source("IHi");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = nullptr;
    g_cancellable_cancel(cancellable);
    g_assert_null(gw_review_source(source, 100, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/layout/split", test_split);
    g_test_add_func("/layout/neck", test_overlapping_boxes_part_at_the_neck);
    g_test_add_func("/layout/merge", test_merge);
    g_test_add_func("/layout/loose", test_a_loose_box_leaves_its_neighbour);
    g_test_add_func("/layout/skipped", test_a_skipped_box_keeps_its_ink);
    g_test_add_func("/layout/review", test_review);
    g_test_add_func("/layout/chosen", test_a_chosen_repeat_is_used);
    g_test_add_func("/layout/x-height", test_the_x_height_sizes_small_letters);
    g_test_add_func("/layout/damage", test_damage);
    g_test_add_func("/layout/cancel", test_cancel);
    return g_test_run();
}
