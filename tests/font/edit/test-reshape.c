/* The sliders, the brush, the trip through SVG, and doubts. */
#include "adjust.h"
#include "brush.h"
#include "doubt.h"
#include "glyph-svg.h"
#include "grid.h"
#include "reshape.h"
#include "shapes.h"
#include "svg-path.h"

static GPtrArray *load_letters(GwSkeletonStyle style, const char *text)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    GPtrArray *glyphs = gw_glyph_array_new();
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        GwGlyph *glyph = nullptr;
        g_assert_true(
            gw_skeletons_load_glyph(skeletons, style, g_utf8_get_char(c), &glyph, nullptr));
        g_ptr_array_add(glyphs, glyph);
    }
    return glyphs;
}

static GPtrArray *adjust_all(GPtrArray *glyphs, GwAdjustment adjustment)
{
    g_autoptr(GwAdjuster) adjuster = gw_adjuster_new(glyphs, &adjustment);
    GPtrArray *adjusted = gw_glyph_array_new();
    for (guint i = 0; i < glyphs->len; i++)
        g_ptr_array_add(adjusted, gw_adjuster_apply(adjuster, glyphs->pdata[i]));
    return adjusted;
}

static void check_sliders(GPtrArray *glyphs, GwAdjustment adjustment)
{
    g_autoptr(GPtrArray) adjusted = adjust_all(glyphs, adjustment);
    float stem = gw_glyphs_measure_strokes(adjusted, false, 99).x /
                 gw_glyphs_measure_strokes(glyphs, false, 99).x;
    g_assert_cmpfloat_with_epsilon(stem, 1 + adjustment.weight / 100, 0.12);
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *before = glyphs->pdata[i], *after = adjusted->pdata[i];
        gw_outline_fit_grid(after->outline);
        assert_sound(after->outline);
        if (gw_character_is_full_width(before->character)) {
            g_assert_cmpfloat_with_epsilon(after->advance, 1000 + 10 * adjustment.width, 0.1);
            continue;
        }
        GwBox was = gw_outline_bounds(before->outline), is = gw_outline_bounds(after->outline);
        g_assert_cmpfloat_with_epsilon(is.top, was.top, 12);
        g_assert_cmpfloat_with_epsilon(is.bottom, was.bottom, 12);
        if (adjustment.weight == 0)
            g_assert_cmpfloat_with_epsilon(after->advance / before->advance,
                                           1 + adjustment.width / 100, 0.08);
    }
}

static void test_sliders()
{
    static const GwAdjustment extremes[] = {{80}, {-50}, {0, 25}, {0, -25}, {-50, 25}};
    for (GwSkeletonStyle style = GW_SKELETON_SANS; style <= GW_SKELETON_SERIF; style++) {
        g_autoptr(GPtrArray) glyphs = load_letters(style, "48BEHOSdehlmnopsu国永警");
        for (gsize i = 0; i < G_N_ELEMENTS(extremes); i++)
            check_sliders(glyphs, extremes[i]);
    }
}

static guint count_shared_curves(const GwOutline *a, const GwOutline *b)
{
    guint count = 0;
    for (guint i = 0; i < a->len; i++) {
        for (guint j = 0; j < b->len; j++) {
            const GwSegment *one = gw_outline_segment(a, i), *other = gw_outline_segment(b, j);
            count += one->verb == GW_QUAD && other->verb == GW_QUAD &&
                     gw_point_distance(one->end, other->end) < 0.01f &&
                     gw_point_distance(one->controls[0], other->controls[0]) < 0.01f;
        }
    }
    return count;
}

static void test_brush()
{
    g_autoptr(GPtrArray) letters = load_letters(GW_SKELETON_SANS, "O");
    const GwOutline *o = ((GwGlyph *) letters->pdata[0])->outline;
    GwPoint points[200];
    for (guint i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = (GwPoint){400 + 2.5f * (float) i, 350 + 40 * sinf((float) i / 40)};
    for (int erases = false; erases <= true; erases++) {
        g_autoptr(GwOutline) result =
            gw_outline_brush(o, &(GwBrushStroke){points, 200, 30, erases});
        g_assert_cmpuint(count_verbs(result, GW_MOVE), ==, erases ? 1 : 2);
        g_assert_cmpuint(count_shared_curves(o, result), >=, count_verbs(o, GW_QUAD) - 4);
        g_assert_cmpuint(result->len, <, o->len + 30);
        g_assert_cmpfloat_with_epsilon(gw_outline_bounds(result).right,
                                       erases ? gw_outline_bounds(o).right : 927.5, 4);
    }
    g_autoptr(GwOutline) none = gw_outline_brush(o, &(GwBrushStroke){points, 1, 600, true});
    g_assert_cmpuint(none->len, ==, 0);
    g_autoptr(GwOutline) dot = gw_outline_brush(none, &(GwBrushStroke){points, 1, 50});
    g_assert_cmpfloat_with_epsilon(gw_box_width(gw_outline_bounds(dot)), 100, 1.5);
}

static GwGlyph *read_svg(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return gw_glyph_from_svg(bytes, 'x');
}

static void test_svg()
{
    g_autoptr(GPtrArray) letters = load_letters(GW_SKELETON_ITALIC, "fO");
    for (guint i = 0; i < letters->len; i++) {
        const GwGlyph *glyph = letters->pdata[i];
        g_autoptr(GBytes) svg = gw_glyph_to_svg(glyph);
        g_autoptr(GwGlyph) back = gw_glyph_from_svg(svg, gw_glyph_svg_character(svg));
        g_assert_cmpuint(back->character, ==, glyph->character);
        g_assert_cmpfloat_with_epsilon(back->advance, glyph->advance, 0.5);
        g_assert_cmpuint(count_shared_curves(glyph->outline, back->outline), ==,
                         count_verbs(glyph->outline, GW_QUAD));
    }

    /* As Inkscape saves it once the page has been resized and the advance guide moved. */
    g_autoptr(GString) svg = g_string_new(
        "<svg xmlns:sodipodi='urn:s' xmlns:inkscape='urn:i' "
        "viewBox='0 0 700 900' data-advance='500'><defs id='d'/><sodipodi:namedview>"
        "<sodipodi:guide inkscape:label='baseline' position='0,100'/>"
        "<sodipodi:guide inkscape:label='cap height' position='0,800'/>"
        "<sodipodi:guide inkscape:label='origin' position='20,0'/>"
        "<sodipodi:guide inkscape:label='advance' position='560,0'/></sodipodi:namedview>"
        "<g transform='translate(20,800)'><path style='fill:#000000;stroke:none' "
        "d='m 50,0 h 200 v -3e2 l -100,-100 -100,100 z'/></g></svg>");
    g_autoptr(GwGlyph) house = read_svg(svg->str);
    g_autoptr(GwOutline) expected =
        gw_outline_from_path("M 50 0L 250 0L 250 300L 150 400L 50 300L 50 0");
    g_assert_cmpfloat(house->advance, ==, 540);
    g_assert_cmpfloat(overlap(house->outline, expected), >, 0.999);
    g_string_replace(svg, "stroke:none", "stroke:#000", 1);
    g_assert_null(read_svg(svg->str));
}

static GwDoubt judge(const GwStandard *standard, GPtrArray *forms, GwOutline *outline)
{
    g_autoptr(GwGlyph) glyph =
        gw_glyph_new(((GwGlyph *) forms->pdata[0])->character, GW_ORIGIN_GENERATED, outline, 0);
    return gw_standard_judge(standard, glyph, forms).doubt;
}

static void test_doubts()
{
    g_autoptr(GPtrArray) own = load_letters(GW_SKELETON_SERIF, "HRan");
    g_autoptr(GPtrArray) plain = load_letters(GW_SKELETON_SANS, "HRan");
    g_autoptr(GwStandard) standard = gw_standard_new();
    for (guint i = 0; i < own->len; i++)
        gw_standard_learn(standard, own->pdata[i], plain->pdata[i]);
    g_autoptr(GPtrArray) forms = load_letters(GW_SKELETON_SANS, "O");
    g_autoptr(GPtrArray) real = load_letters(GW_SKELETON_SERIF, "O");
    GwOutline *o = ((GwGlyph *) real->pdata[0])->outline, *short_o = g_array_copy(o);
    gw_outline_transform(short_o, &(cairo_matrix_t){.xx = 1, .yy = 0.7});
    g_autoptr(GPtrArray) heavy = adjust_all(real, (GwAdjustment){80});
    g_autoptr(GPtrArray) heavier = adjust_all(heavy, (GwAdjustment){80});
    GwBrushStroke cut = {(GwPoint[]){{380, 500}, {380, 800}}, 2, 20, true};

    g_assert_cmpint(judge(standard, forms, g_array_ref(o)), ==, GW_DOUBT_NONE);
    g_assert_cmpint(judge(standard, forms, gw_outline_from_path("M 0 0L 90 0L 0 90L 0 0")), ==,
                    GW_DOUBT_BLANK);
    g_assert_cmpint(judge(standard, forms, gw_outline_brush(o, &cut)), ==, GW_DOUBT_BROKEN);
    g_assert_cmpint(judge(standard, forms, g_array_ref(((GwGlyph *) heavier->pdata[0])->outline)),
                    ==, GW_DOUBT_WEIGHT);
    g_assert_cmpint(judge(standard, forms, short_o), ==, GW_DOUBT_HEIGHT);

    /* The same cut is meant in a stencilled font. */
    cut.points = (GwPoint[]){{380, 0}, {380, 800}};
    g_autoptr(GwGlyph) stencilled = gw_glyph_new(
        'H', GW_ORIGIN_FONT, gw_outline_brush(((GwGlyph *) own->pdata[0])->outline, &cut), 0);
    gw_standard_learn(standard, stencilled, plain->pdata[0]);
    g_assert_cmpint(judge(standard, forms, gw_outline_brush(o, &cut)), ==, GW_DOUBT_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/reshape/sliders", test_sliders);
    g_test_add_func("/reshape/brush", test_brush);
    g_test_add_func("/reshape/svg", test_svg);
    g_test_add_func("/reshape/doubts", test_doubts);
    return g_test_run();
}
