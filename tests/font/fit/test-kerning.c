/* Kerning of the skeleton fonts' outlines, and of letters composed from them. */
#include "compose.h"
#include "fonts.h"
#include "kern.h"
#include "raster.h"

#define DRAWN ALPHABET "0179.,’“”)?ГУДΤΥΛαıȷ永\u0301\u0302\u0308\u0326\u0327"
#define COMPOSED "ÁÄÝäéüïîìçďľťАТо"

static GPtrArray *load_font(GwSkeletonStyle style, GwOrigin origin)
{
    GPtrArray *glyphs = load_glyphs(style, DRAWN, origin);
    gw_compose(glyphs, COMPOSED);
    return glyphs;
}

static float value_of(const GwKerning *kerning, const char *pair)
{
    return gw_kerning_look_up(kerning, g_utf8_get_char(pair),
                              g_utf8_get_char(g_utf8_next_char(pair)));
}

static void assert_partition(const GPtrArray *classes)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < classes->len; i++) {
        const GArray *members = classes->pdata[i];
        g_assert_cmpuint(members->len, >, 0);
        for (guint m = 0; m < members->len; m++) {
            gunichar character = g_array_index(members, gunichar, m);
            g_assert_true(m == 0 || character > g_array_index(members, gunichar, m - 1));
            g_assert_true(g_hash_table_add(seen, GUINT_TO_POINTER(character)));
            g_assert_false(g_unichar_ismark(character) || gw_character_is_full_width(character));
        }
    }
}

static void test_classic_pairs(gconstpointer style)
{
    g_autoptr(GPtrArray) glyphs = load_font(GPOINTER_TO_INT(style), GW_ORIGIN_GENERATED);
    g_autoptr(GwKerning) kerning = gw_kern(glyphs, nullptr);
    g_auto(GStrv) closed = g_strsplit("AV VA To LT P. Y, “A A” L” Го ГД УД АТ Τα ΛΥ", " ", -1);
    for (char **pair = closed; *pair != nullptr; pair++)
        if (value_of(kerning, *pair) > -15)
            g_error("%s is kerned by %g", *pair, value_of(kerning, *pair));
    g_auto(GStrv) plain = g_strsplit("HH nn no on oo il 11 17 70", " ", -1);
    for (char **pair = plain; *pair != nullptr; pair++)
        if (value_of(kerning, *pair) != 0)
            g_error("%s is kerned by %g", *pair, value_of(kerning, *pair));

    /* The arms of a serifed T hang down into the way of y. */
    if (GPOINTER_TO_INT(style) == GW_SKELETON_SANS)
        g_assert_cmpfloat(value_of(kerning, "Ty"), <, -15);
    g_assert_cmpfloat(value_of(kerning, "ÁV"), ==, value_of(kerning, "AV"));
    g_assert_cmpfloat(value_of(kerning, "Tç"), ==, value_of(kerning, "Tc"));
    g_assert_cmpfloat(value_of(kerning, "То"), ==, value_of(kerning, "To"));
    assert_partition(kerning->firsts);
    assert_partition(kerning->seconds);
    g_assert_cmpuint(kerning->firsts->len, <, glyphs->len * 3 / 4);
}

static bool collides(const GPtrArray *glyphs, const GwKerning *kerning, const char *pair)
{
    const int side = 400;
    const float scale = 0.2f;
    const GwGlyph *first = glyph_of(glyphs, pair),
                  *second = glyph_of(glyphs, g_utf8_next_char(pair));
    float pen = (first->advance + value_of(kerning, pair)) * scale;
    g_autoptr(GwRaster) a =
        gw_raster_new_from_outline(first->outline, (GwPlacement){scale, {40, 80}}, side, side);
    g_autoptr(GwRaster) b = gw_raster_new_from_outline(
        second->outline, (GwPlacement){scale, {40 + pen, 80}}, side, side);
    for (int i = 0; i < side * side; i++)
        if (a->values[i] > -0.4f && b->values[i] > -0.4f)
            return true;
    return false;
}

static void test_accents_keep_clear(gconstpointer style)
{
    g_autoptr(GPtrArray) glyphs = load_font(GPOINTER_TO_INT(style), GW_ORIGIN_GENERATED);
    g_autoptr(GwKerning) kerning = gw_kern(glyphs, nullptr), none = gw_kerning_new();
    g_auto(GStrv) pairs = g_strsplit("Tä Tü Tï Tî Vä Vï Ýä fï fî ïï ďl ďk ľh ťb f) f? f”", " ", -1);
    guint unkerned_collisions = 0;
    for (char **pair = pairs; *pair != nullptr; pair++) {
        unkerned_collisions += collides(glyphs, none, *pair);
        if (collides(glyphs, kerning, *pair))
            g_error("%s collides", *pair);
    }
    g_assert_cmpuint(unkerned_collisions, >, 0);
}

static void test_monospaced_is_not_kerned()
{
    g_autoptr(GPtrArray) glyphs = load_glyphs(GW_SKELETON_SANS, DRAWN, GW_ORIGIN_GENERATED);
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        glyph->advance = glyph->advance > 0 ? 600 : 0;
    }
    gw_compose(glyphs, COMPOSED);
    g_autoptr(GwKerning) kerning = gw_kern(glyphs, nullptr);
    g_assert_cmpuint(kerning->pairs->len + kerning->firsts->len + kerning->seconds->len, ==, 0);
}

/* Extends a font that lacks Г and Д, and whose designer kerned @strength times as hard as we do.
 * Returns the kerning of ГД. */
static float extend_at_strength(float strength)
{
    g_autoptr(GPtrArray) glyphs = load_glyphs(GW_SKELETON_SERIF, DRAWN, GW_ORIGIN_FONT);
    g_autoptr(GwKerning) kept = gw_kern(glyphs, nullptr);
    for (guint i = 0; i < kept->pairs->len; i++)
        g_array_index(kept->pairs, GwKernPair, i).value *= strength;
    glyph_of(glyphs, "Г")->origin = glyph_of(glyphs, "Д")->origin = GW_ORIGIN_GENERATED;
    gw_compose(glyphs, COMPOSED);

    g_autoptr(GwKerning) kerning = gw_kern(glyphs, kept);
    for (guint i = 0; i < glyphs->len * glyphs->len; i++) {
        const GwGlyph *a = glyphs->pdata[i / glyphs->len], *b = glyphs->pdata[i % glyphs->len];
        if (a->origin == GW_ORIGIN_FONT && b->origin == GW_ORIGIN_FONT)
            g_assert_cmpfloat(gw_kerning_look_up(kerning, a->character, b->character), ==,
                              gw_kerning_look_up(kept, a->character, b->character));
    }
    g_assert_cmpfloat(value_of(kerning, "ÄV"), ==, value_of(kept, "AV"));
    g_assert_cmpfloat(value_of(kerning, "ÝÁ"), ==, value_of(kept, "YA"));
    g_assert_false(collides(glyphs, kerning, "Tï"));
    assert_partition(kerning->firsts);
    return value_of(kerning, "ГД");
}

static void test_kept_kerning_holds()
{
    float full = extend_at_strength(1);
    g_assert_cmpfloat(full, <, -20);
    g_assert_cmpfloat_with_epsilon(extend_at_strength(0.47f), 0.47f * full, 6);
    g_assert_cmpfloat(extend_at_strength(0), ==, 0);
}

static void test_nothing_to_kern()
{
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    g_autoptr(GwKerning) none = gw_kern(glyphs, nullptr);
    g_autoptr(GPtrArray) han = load_glyphs(GW_SKELETON_SANS, "永国 ", GW_ORIGIN_FONT);
    g_autoptr(GwKerning) kerning = gw_kern(han, none);
    g_assert_cmpuint(none->pairs->len + kerning->pairs->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    const char *names[] = {[GW_SKELETON_SANS] = "sans",
                           [GW_SKELETON_SERIF] = "serif",
                           [GW_SKELETON_ITALIC] = "italic"};
    for (int style = 0; style < (int) G_N_ELEMENTS(names); style++) {
        if (names[style] == nullptr)
            continue;
        g_autofree char *classic = g_strconcat("/kerning/classic-pairs/", names[style], nullptr);
        g_autofree char *accents =
            g_strconcat("/kerning/accents-keep-clear/", names[style], nullptr);
        g_test_add_data_func(classic, GINT_TO_POINTER(style), test_classic_pairs);
        g_test_add_data_func(accents, GINT_TO_POINTER(style), test_accents_keep_clear);
    }
    g_test_add_func("/kerning/monospaced-is-not-kerned", test_monospaced_is_not_kerned);
    g_test_add_func("/kerning/kept-kerning-holds", test_kept_kerning_holds);
    g_test_add_func("/kerning/nothing-to-kern", test_nothing_to_kern);
    return g_test_run();
}
