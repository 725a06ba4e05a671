/* Uniting, rounding and converting outlines. */
#include "faults.h"
#include "grid.h"
#include "quadratic.h"
#include "shapes.h"
#include "skeleton.h"
#include "svg-path.h"
#include "unite.h"

#define SQUARE "M 0 0L 100 0L 100 100L 0 100L 0 0"
#define CIRCLE                                                                                     \
    "M 300 0C 466 0 600 134 600 300C 600 466 466 600 300 600C 134 600 0 466 0 300"                 \
    "C 0 134 134 0 300 0"

static void assert_same(const GwOutline *a, const GwOutline *b)
{
    g_autofree char *first = gw_outline_to_path(a), *second = gw_outline_to_path(b);
    g_assert_cmpstr(first, ==, second);
}

static void test_round_undoes_scaling()
{
    g_autoptr(GwOutline) original = gw_outline_from_path(
        "M 0.5 0Q 1001 0 1001 500.5Q 1001 1001 500 1001Q 0 1001 -1000 500.5Q -2000 0 -1500 0"
        "Q -1000 0 0.5 0");
    g_autoptr(GwOutline) scaled = g_array_copy(original);
    gw_outline_place(scaled, (GwPlacement){700.0f / 1462});
    gw_outline_place(scaled, (GwPlacement){1462.0f / 700});
    gw_outline_round(scaled);
    assert_same(scaled, original);
    g_autoptr(GwOutline) quadratic = gw_outline_to_quadratic(original);
    assert_same(quadratic, original);
}

static void test_quadratic_circle()
{
    g_autoptr(GwOutline) circle = gw_outline_from_path(CIRCLE);
    g_autoptr(GwOutline) quadratic = gw_outline_to_quadratic(circle);
    g_assert_cmpuint(count_verbs(quadratic, GW_CUBIC), ==, 0);
    g_assert_cmpuint(count_truetype_points(circle), <=, 16);
    g_assert_cmpfloat(overlap(quadratic, circle), >, 0.995);
}

static void test_unite()
{
    static const struct {
        const char *path;
        guint contours, lines, curves;
    } cases[] = {
        {SQUARE "M 50 50L 150 50L 150 150L 50 150L 50 50", 1, 8, 0},
        {SQUARE "M 100 20L 200 20L 200 80L 100 80L 100 20", 1, 8, 0},
        {SQUARE "M 20 20L 80 20L 80 80L 20 80L 20 20", 1, 4, 0},
        {SQUARE "M 20 20L 20 80L 80 80L 80 20L 20 20", 2, 8, 0},
        {"M 0 0L 0 100L 100 100L 100 0L 0 0", 1, 4, 0},
        {"M 0 0L 100 100L 100 0L 0 100L 0 0", 2, 6, 0},
        {CIRCLE "M 280 -100L 320 -100L 320 50L 280 50L 280 -100", 1, 3, 4},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GwOutline) outline = gw_outline_from_path(cases[i].path);
        g_autoptr(GwOutline) united = gw_outline_unite(outline);
        g_assert_cmpuint(count_verbs(united, GW_MOVE), ==, cases[i].contours);
        g_assert_cmpuint(count_verbs(united, GW_LINE), ==, cases[i].lines);
        g_assert_cmpuint(count_verbs(united, GW_CUBIC), ==, cases[i].curves);
        g_assert_cmpfloat(overlap(united, outline), >, 0.995);
    }
}

static void test_faults_are_found()
{
    GwPoint where;
    g_autoptr(GwOutline) touching = gw_outline_from_path(SQUARE "M 100 50L 200 0L 200 90L 100 50");
    g_assert_cmpuint(gw_outline_count_clashes(touching, &where), >, 0);
    g_assert_cmpfloat(gw_point_distance(where, (GwPoint){100, 50}), <, 1);
    g_autoptr(GwOutline) nested = gw_outline_from_path(SQUARE "M 20 20L 80 20L 80 80L 20 20");
    g_assert_cmpint(gw_outline_find_misdirected(nested), ==, 1);
}

/* Letters laid over each other, some exactly, cross and touch in every way. */
static void test_overlaid_letters()
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GwOutline) pile = gw_outline_new();
        for (int layer = 0; layer < 2; layer++) {
            g_autoptr(GwGlyph) glyph = nullptr;
            gunichar character = (gunichar) g_rand_int_range(random, '0', 'z');
            g_assert_true(gw_skeletons_load_glyph(skeletons, round % GW_N_USUAL_SKELETONS,
                                                  character, &glyph, nullptr));
            g_array_append_vals(pile, glyph->outline->data, glyph->outline->len);
        }
        g_autoptr(GwOutline) fitted = g_array_copy(pile);
        gw_outline_fit_grid(fitted);
        assert_sound(fitted);
        g_assert_cmpfloat(overlap(fitted, pile), >, 0.96);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/grid/round-undoes-scaling", test_round_undoes_scaling);
    g_test_add_func("/grid/quadratic-circle", test_quadratic_circle);
    g_test_add_func("/grid/unite", test_unite);
    g_test_add_func("/grid/faults-are-found", test_faults_are_found);
    g_test_add_func("/grid/overlaid-letters", test_overlaid_letters);
    return g_test_run();
}
