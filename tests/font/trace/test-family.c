/* Agreement between the glyphs of a font, and its bold and oblique. */
#include "companion.h"
#include "grid.h"
#include "guides.h"
#include "path.h"
#include "shapes.h"
#include "skeleton.h"
#include "svg-path.h"
#include "unite.h"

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
    gw_glyph_array_sort(glyphs);
    return glyphs;
}

static GwBox box_of(const GPtrArray *glyphs, gunichar character)
{
    return gw_outline_bounds(gw_glyph_array_find(glyphs, character)->outline);
}

/* The box of @character once it has been drawn 3% too large, lifted, and then aligned. */
static GwBox misdraw_and_align(const GwFinish *finish, gunichar character, const char *path)
{
    g_autoptr(GPtrArray) designed = load_letters(GW_SKELETON_SANS, GW_GUIDE_LETTERS);
    g_autoptr(GPtrArray) others = load_letters(GW_SKELETON_SANS, "cl");
    g_autoptr(GwGuides) guides = gw_guides_new(finish);
    for (guint i = 0; i < designed->len; i++)
        gw_guides_learn(guides, designed->pdata[i], designed->pdata[i]);
    const GwGlyph *skeleton = gw_glyph_array_find(others, character);
    g_autoptr(GwOutline) outline =
        path != nullptr ? gw_outline_from_path(path) : g_array_copy(skeleton->outline);
    gw_outline_place(outline, (GwPlacement){1.03f, {0, -8}});
    gw_guides_apply(guides, outline, skeleton);
    return gw_outline_bounds(outline);
}

static void test_guides()
{
    const char *tilted_stem = "M 0 0L 96 0L 102 745L 6 740L 0 0";
    g_autoptr(GPtrArray) plain = load_letters(GW_SKELETON_SANS, "Odlo");
    GwBox stem = misdraw_and_align(&GW_FAITHFUL_FINISH, 'l', tilted_stem);
    g_assert_cmpfloat_with_epsilon(stem.bottom, 0, 0.01);
    g_assert_cmpfloat_with_epsilon(stem.top, box_of(plain, 'd').top, 0.6);
    g_assert_cmpfloat_with_epsilon(gw_box_width(stem), gw_box_width(box_of(plain, 'l')), 1.6);

    GwBox round = misdraw_and_align(&GW_FAITHFUL_FINISH, 'c', nullptr);
    g_assert_cmpfloat_with_epsilon(round.top, box_of(plain, 'o').top, 1.6);
    g_assert_cmpfloat_with_epsilon(round.bottom, box_of(plain, 'o').bottom, 1.6);

    GwBox free = misdraw_and_align(&(GwFinish){.regularity = 0}, 'l', tilted_stem);
    g_assert_cmpfloat(free.bottom, <, -2);
    g_assert_cmpfloat(gw_box_width(free), >, 100);
}

static float ink_of(const GwOutline *outline)
{
    g_autoptr(GwOutline) united = gw_outline_unite(outline);
    g_autoptr(GwPath) path = gw_path_new_from_outline(united);
    float area = 0;
    for (guint l = 0; l < path->len; l++)
        area += gw_loop_area(path->pdata[l]);
    return area;
}

static void check_bold(const GwGlyph *regular, GwGlyph *bold)
{
    gw_outline_fit_grid(bold->outline);
    assert_sound(bold->outline);
    g_autoptr(GwOutline) united = gw_outline_unite(regular->outline);
    GwBox before = gw_outline_bounds(regular->outline), after = gw_outline_bounds(bold->outline);
    g_assert_cmpfloat(ink_of(bold->outline), >, 1.2f * ink_of(regular->outline));
    if (gw_character_is_full_width(regular->character)) {
        g_assert_cmpfloat(bold->advance, ==, regular->advance);
        return;
    }
    g_assert_cmpuint(count_verbs(bold->outline, GW_MOVE), ==, count_verbs(united, GW_MOVE));
    g_assert_cmpfloat_with_epsilon(after.top, before.top, 3);
    g_assert_cmpfloat_with_epsilon(after.bottom, before.bottom, 3);
    g_assert_cmpfloat_with_epsilon(bold->advance - gw_box_width(after),
                                   regular->advance - gw_box_width(before), 18);
}

static void test_bold()
{
    const char *text = "ABEHMOSWaegimnopsx48国永警";
    for (GwSkeletonStyle style = GW_SKELETON_SANS; style <= GW_SKELETON_SERIF; style++) {
        g_autoptr(GPtrArray) regular = load_letters(style, text), bold = load_letters(style, text);
        gw_glyphs_embolden_proportional(bold);
        gw_glyphs_embolden_full_width(bold, regular);
        for (guint i = 0; i < bold->len; i++)
            check_bold(regular->pdata[i], bold->pdata[i]);
    }
}

static void test_oblique()
{
    g_autoptr(GPtrArray) glyphs = load_letters(GW_SKELETON_SANS, "o");
    GwGlyph *part = glyphs->pdata[0], *whole = gw_glyph_copy(part);
    g_ptr_array_add(glyphs, whole);
    whole->n_components = 1;
    whole->components[0] = (GwComponent){'o', {30, 200}};
    gw_outline_place(whole->outline, (GwPlacement){1, whole->components[0].offset});
    part->anchors[GW_ANCHOR_TOP] =
        (GwAnchor){true, gw_box_centre(gw_outline_bounds(part->outline))};

    gw_glyphs_slant(glyphs);
    GwBox box = gw_outline_bounds(part->outline);
    g_assert_cmpfloat_with_epsilon(part->anchors[GW_ANCHOR_TOP].at.x, gw_box_centre(box).x, 2);
    g_assert_cmpfloat_with_epsilon(gw_outline_bounds(whole->outline).left,
                                   box.left + whole->components[0].offset.x, 0.1);
    gw_outline_fit_grid(part->outline);
    assert_sound(part->outline);
    g_assert_cmpuint(count_verbs(part->outline, GW_CUBIC), <=, 12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/family/guides", test_guides);
    g_test_add_func("/family/bold", test_bold);
    g_test_add_func("/family/oblique", test_oblique);
    return g_test_run();
}
