#include "figure.h"
#include "pen.h"
#include "scenes.h"
#include "svg-path.h"

/* Far from the sans-serif that framing compares letters with. */
constexpr auto SERIF = GW_SKELETON_SERIF;

static GwSkeletons *skeletons;

static GPtrArray *frame(GArray *letters, GPtrArray *glyphs)
{
    glyphs = glyphs != nullptr ? glyphs : gw_glyph_array_new();
    g_assert_true(gw_frame_traced_letters(letters, skeletons, glyphs, nullptr));
    return glyphs;
}

static GwGlyph *find(const GPtrArray *glyphs, gunichar character)
{
    GwGlyph *glyph = gw_glyph_array_search(glyphs, character);
    g_assert_nonnull(glyph);
    return glyph;
}

static GwBox box_of(const GPtrArray *glyphs, gunichar character)
{
    return gw_outline_bounds(find(glyphs, character)->outline);
}

static void assert_heights(const GPtrArray *glyphs, const GPtrArray *truth, float tolerance)
{
    for (guint i = 0; i < truth->len; i++) {
        const GwGlyph *real = truth->pdata[i];
        GwBox wanted = gw_outline_bounds(real->outline), got = box_of(glyphs, real->character);
        if (!(fabsf(got.bottom - wanted.bottom) < tolerance &&
              fabsf(got.top - wanted.top) < tolerance))
            g_test_fail_printf("U+%04X is from %.0f to %.0f, not from %.0f to %.0f",
                               real->character, got.bottom, got.top, wanted.bottom, wanted.top);
    }
}

static void test_row()
{
    g_autoptr(GPtrArray) truth = load_text(skeletons, GW_SKELETON_ITALIC, "Hamburgefjy,-'Q");
    g_autoptr(GArray) letters = letters_new();
    add_row(letters, truth, (Setting){.scale = 0.1f});
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    assert_heights(glyphs, truth, 4);
}

static void test_rows_of_two_sizes()
{
    g_autoptr(GPtrArray) title = load_text(skeletons, SERIF, "Title");
    g_autoptr(GPtrArray) small = load_text(skeletons, SERIF, "spanzy");
    g_autoptr(GArray) letters = letters_new();
    add_row(letters, title, (Setting){.scale = 0.15f});
    add_row(letters, small, (Setting){.scale = 0.1f, .is_next_row = true});
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    assert_heights(glyphs, title, 5);
    assert_heights(glyphs, small, 15);
}

static void test_rows_without_a_line()
{
    g_autoptr(GPtrArray) truth = load_text(skeletons, SERIF, "AbcgHnpxy.,-");
    const Setting settings[] = {{.scale = 0.1f, .waver = 120}, {.scale = 0.1f, .is_boxed = true}};
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(GArray) letters = letters_new();
        add_row(letters, truth, settings[i]);
        g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
        assert_heights(glyphs, truth, 35);
    }
}

static void test_given_baseline()
{
    g_autoptr(GPtrArray) truth = load_text(skeletons, SERIF, "Hag");
    g_autoptr(GArray) letters = letters_new();
    add_row(letters, truth, (Setting){.scale = 0.1f});
    float foot = gw_outline_bounds(g_array_index(letters, GwTracedLetter, 0).outline).bottom;
    for (guint i = 0; i < letters->len; i++)
        g_array_index(letters, GwTracedLetter, i).baseline = foot + 10;
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    g_assert_cmpfloat_with_epsilon(box_of(glyphs, 'H').bottom, -100, 1);
}

static void test_canvases()
{
    g_autoptr(GPtrArray) truth = load_text(skeletons, GW_SKELETON_ITALIC, "Hajf*");
    g_autoptr(GArray) letters = letters_new();
    add_canvases(letters, truth, (Setting){.scale = 0.1f});
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    assert_heights(glyphs, truth, 4);
}

static void test_crops()
{
    static const char *const texts[] = {"HRagOoJp", "agnp", "g", "o", "!,-?", "永国一", "永国Hag"};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(texts); i++) {
        g_autoptr(GPtrArray) truth = load_text(skeletons, GW_SKELETON_HAND, texts[i / 2]);
        g_autoptr(GArray) letters = letters_new();
        add_crops(letters, truth, i % 2 == 0 ? 0.2f : 0);
        g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
        assert_heights(glyphs, truth, 70);
    }
}

static void test_small_capitals()
{
    g_autoptr(GPtrArray) truth = load_text(skeletons, SERIF, "HAGOP");
    for (guint i = 1; i < truth->len; i++) {
        GwGlyph *glyph = truth->pdata[i];
        glyph->character = g_unichar_tolower(glyph->character);
    }
    g_autoptr(GArray) letters = letters_new();
    add_crops(letters, truth, 0.2f);
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    assert_heights(glyphs, truth, 10);
}

static void test_one_pen_at_one_size()
{
    g_autoptr(GPtrArray) drawn = load_text(skeletons, GW_SKELETON_SANS, "OSOS");
    ((GwGlyph *) drawn->pdata[2])->character = 'o';
    ((GwGlyph *) drawn->pdata[3])->character = 's';
    g_autoptr(GArray) letters = letters_new();
    add_crops(letters, drawn, 0.2f);
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    g_assert_cmpfloat(box_of(glyphs, 'o').top, <, 0.85f * box_of(glyphs, 'O').top);
    g_assert_cmpfloat_with_epsilon(box_of(glyphs, 'o').bottom, -10, 3);
    g_assert_cmpfloat_with_epsilon(gw_outline_pen_width(find(glyphs, 'o')->outline) /
                                       gw_outline_pen_width(find(glyphs, 'O')->outline),
                                   1, 0.08);
}

static void test_an_enlarged_letter_is_thinned()
{
    g_autoptr(GPtrArray) drawn = load_text(skeletons, GW_SKELETON_HAND, "HKPdx");
    for (guint i = 0; i < drawn->len; i++) {
        GwGlyph *glyph = drawn->pdata[i];
        float pen = gw_outline_pen_width(glyph->outline);
        float height = gw_box_height(gw_outline_bounds(glyph->outline));
        gw_restore_pen(glyph, 1.3f);
        g_assert_cmpfloat_with_epsilon(gw_outline_pen_width(glyph->outline) / pen, 1 / 1.3, 0.08);
        g_assert_cmpfloat_with_epsilon(gw_box_height(gw_outline_bounds(glyph->outline)), height,
                                       12);
    }
}

static void test_beside_a_font()
{
    g_autoptr(GPtrArray) font = load_text(skeletons, GW_SKELETON_HAND, "Hnoxp");
    g_autoptr(GPtrArray) truth = load_text(skeletons, GW_SKELETON_HAND, "aq");
    g_autoptr(GArray) letters = letters_new();
    add_crops(letters, truth, 0);
    assert_heights(frame(letters, font), truth, 15);
}

static float advance_in_row(const char *text, float tracking)
{
    g_autoptr(GPtrArray) truth = load_text(skeletons, SERIF, text);
    g_autoptr(GArray) letters = letters_new();
    add_row(letters, truth, (Setting){.scale = 0.1f, .tracking = tracking});
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    return find(glyphs, 'n')->advance;
}

static void test_tracking()
{
    float plain = advance_in_row("Hamburgen", 0);
    g_assert_cmpfloat_with_epsilon(advance_in_row("Hamburgen", 70), plain + 70, 3);
    g_assert_cmpfloat_with_epsilon(advance_in_row("Hamburgen", 400), plain, 25);
    g_assert_cmpfloat_with_epsilon(advance_in_row("klmnop", 70), advance_in_row("klmnop", 0), 1);
}

static void test_exported_page()
{
    static const char page[] = "<svg viewBox='-20 -1000 540 1300' data-advance='520'>"
                               "<title>g, Sample</title><path d='M0 0'/></svg>";
    g_autoptr(GBytes) file = g_bytes_new_static(page, sizeof page - 1);
    g_autoptr(GArray) letters = letters_new();
    GwOutline *outline = gw_outline_from_path("M 30 100L 200 100L 200 300L 30 300L 30 100");
    g_array_append_val(letters, ((GwTracedLetter){'g', outline, 0, 0, 650, NAN, false, file}));
    g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
    GwBox box = box_of(glyphs, 'g'), wanted = {40, -100, 380, 300};
    g_assert_cmpmem(&box, sizeof box, &wanted, sizeof wanted);
    g_assert_cmpfloat(find(glyphs, 'g')->advance, ==, 520);
}

static void test_scribbles()
{
    static const char *const paths[] = {"M 0 0L 9000 0L 9000 1L 0 1L 0 0", "M 0 0L 50 0L 0 0"};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GArray) letters = letters_new();
        GwOutline *outline = gw_outline_from_path(paths[i]);
        g_array_append_val(letters, ((GwTracedLetter){'H', outline, 0, 0, 100, 1e6f}));
        g_autoptr(GPtrArray) glyphs = frame(letters, nullptr);
        g_assert_cmpfloat(box_of(glyphs, 'H').right, <, GW_MAX_COORDINATE);
        g_assert_cmpfloat(box_of(glyphs, 'H').bottom, >, -GW_MAX_COORDINATE);
    }
}

static void test_baseline_of_boxes()
{
    const GwLabelledBox row[] = {{'g', {0, 7, 9, 25}},
                                 {'y', {10, 7, 19, 25}},
                                 {'p', {20, 7, 29, 25}},
                                 {'s', {30, 12, 39, 25}}};
    g_assert_cmpfloat(gw_frame_find_baseline(row, 4), ==, 12);
    g_assert_cmpfloat_with_epsilon(gw_frame_find_baseline(row, 3), 12, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    skeletons = gw_skeletons_new();
    g_test_add_func("/framing/row", test_row);
    g_test_add_func("/framing/rows-of-two-sizes", test_rows_of_two_sizes);
    g_test_add_func("/framing/rows-without-a-line", test_rows_without_a_line);
    g_test_add_func("/framing/given-baseline", test_given_baseline);
    g_test_add_func("/framing/canvases", test_canvases);
    g_test_add_func("/framing/crops", test_crops);
    g_test_add_func("/framing/small-capitals", test_small_capitals);
    g_test_add_func("/framing/thinned", test_an_enlarged_letter_is_thinned);
    g_test_add_func("/framing/one-pen-at-one-size", test_one_pen_at_one_size);
    g_test_add_func("/framing/beside-a-font", test_beside_a_font);
    g_test_add_func("/framing/tracking", test_tracking);
    g_test_add_func("/framing/exported-page", test_exported_page);
    g_test_add_func("/framing/scribbles", test_scribbles);
    g_test_add_func("/framing/baseline-of-boxes", test_baseline_of_boxes);
    int status = g_test_run();
    gw_skeletons_free(skeletons);
    return status;
}
