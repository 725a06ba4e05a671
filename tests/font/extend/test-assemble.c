#include "assemble.h"
#include "face-private.h"
#include "font-error.h"
#include "import.h"
#include "kept-anchors.h"
#include "kept-kerning.h"
#include "losses.h"
#include "svg-path.h"
#include "table-reader.h"

#include <fontconfig/fontconfig.h>

#define SANS "NotoSans-Regular"
#define SMALL "NotoSansCarian-Regular"

constexpr int OS2_SELECTION = 62;
constexpr int OS2_ASCENDER = 68;

static GBytes *read_installed(const char *postscript_name)
{
    FcPattern *pattern =
        FcPatternBuild(nullptr, FC_POSTSCRIPT_NAME, FcTypeString, postscript_name, nullptr);
    FcObjectSet *wanted = FcObjectSetBuild(FC_FILE, nullptr);
    FcFontSet *found = FcFontList(nullptr, pattern, wanted);
    g_assert_cmpint(found->nfont, >, 0);
    FcChar8 *path = nullptr;
    FcPatternGetString(found->fonts[0], FC_FILE, 0, &path);
    g_autoptr(GFile) file = g_file_new_for_path((char *) path);
    FcFontSetDestroy(found);
    FcObjectSetDestroy(wanted);
    FcPatternDestroy(pattern);
    return g_file_load_bytes(file, nullptr, nullptr, nullptr);
}

static GwGlyphSet *import(const char *postscript_name, const char *text)
{
    GwGlyphSet *set = gw_glyph_set_new("Harbour", "", 0);
    g_autoptr(GBytes) bytes = read_installed(postscript_name);
    g_ptr_array_add(set->sources, gw_source_new("font.ttf", text, bytes));
    g_assert_true(gw_import(set, nullptr, nullptr, nullptr, nullptr));
    return set;
}

static void add_triangle(GwGlyphSet *set, gunichar character, int side)
{
    g_autofree char *path = g_strdup_printf("M 0 0L %d 0L 0 %dL 0 0", side, side);
    g_ptr_array_add(set->glyphs, gw_glyph_new(character, GW_ORIGIN_GENERATED,
                                              gw_outline_from_path(path), GW_UNITS_PER_EM));
}

static GwFont *assemble(const GwGlyphSet *set, GwFontStyle style)
{
    g_autoptr(GError) error = nullptr;
    GwFont *font = gw_assemble(set, style, &error);
    g_assert_no_error(error);
    return font;
}

static int line_height(GwLineMetrics lines)
{
    return lines.ascender - lines.descender + lines.line_gap;
}

static void test_styles_share_their_lines()
{
    g_autoptr(GwGlyphSet) set = import(SANS, "HnoxgẨ");
    g_autoptr(GwFont) regular = assemble(set, GW_FONT_REGULAR);
    g_assert_cmpint(regular->metrics.clip_top, >, regular->metrics.horizontal.ascender);
    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
        g_autoptr(GwFont) font = assemble(set, style);
        GwBox tallest = gw_outline_bounds(gw_glyph_array_find(font->glyphs, 0x1ea8)->outline);
        g_assert_cmpfloat(tallest.top, <=, font->metrics.clip_top);
        g_assert_cmpint(font->metrics.clip_top, ==, regular->metrics.clip_top);
        g_assert_cmpint(font->metrics.clip_bottom, ==, regular->metrics.clip_bottom);
        g_assert_cmpint(font->metrics.x_height, ==, regular->metrics.x_height);
        g_assert_cmpint(font->metrics.weight_class, ==, style & GW_FONT_BOLD ? 700 : 400);
        g_assert_cmpint(font->metrics.slant > 0, ==, (style & GW_FONT_OBLIQUE) != 0);
    }
}

static void test_measures_follow_the_design()
{
    g_autoptr(GwGlyphSet) italic = import("NotoSerif-Italic", "HRagnl"),
                          han = import("LXGWWenKai-Regular", "永国湖H"),
                          mono = import("LXGWWenKaiMono-Bold", "HRagi");
    g_autoptr(GwFont) slanted = assemble(italic, 0), square = assemble(han, 0),
                      fixed = assemble(mono, 0);
    g_assert_cmpfloat_with_epsilon(slanted->metrics.slant, tan(12 * G_PI / 180), 0.03);
    g_assert_nonnull(strstr(slanted->info.licence, "SIL Open Font License"));

    GwLineMetrics em = square->metrics.typographic;
    g_assert_cmpint(em.ascender - em.descender, ==, GW_UNITS_PER_EM);
    g_assert_cmpint(line_height(em), ==, line_height(slanted->metrics.typographic));
    g_assert_false(square->metrics.uses_typographic);

    g_assert_true(fixed->metrics.is_monospaced);
    g_assert_cmpfloat(fixed->notdef->advance, ==, gw_glyph_array_find(fixed->glyphs, 'i')->advance);
}

/* Extends a copy of the last source with one field changed. */
static void patch_os2(GwGlyphSet *set, gsize field, int value)
{
    GwSource *source = set->sources->pdata[set->sources->len - 1];
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(g_bytes_ref(source->bytes));
    GwTable directory = {file->data, file->len};
    for (gsize i = 0; i < gw_table_u16(directory, 4); i++)
        if (gw_table_u32(directory, 12 + 16 * i) == HB_TAG('O', 'S', '/', '2'))
            memcpy(&file->data[gw_table_u32(directory, 20 + 16 * i) + field],
                   &(guint16){GUINT16_TO_BE(value)}, sizeof(guint16));
    g_autoptr(GBytes) bytes = g_bytes_new(file->data, file->len);
    g_ptr_array_add(set->sources, gw_source_new("patched.ttf", nullptr, bytes));
}

static void test_companions_never_collide()
{
    static const char *const expected[] = {"Harbour", "Harbour Heavy", "Harbour Slanted",
                                           "Harbour Heavy Slanted"};
    g_autoptr(GwGlyphSet) set = import(SMALL, nullptr);
    patch_os2(set, OS2_SELECTION, 0x21); /* bold and italic */

    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
        g_autoptr(GwFont) font = assemble(set, style);
        g_assert_cmpstr(font->info.family, ==, expected[style]);
        g_assert_cmpint(font->info.style, ==, GW_FONT_BOLD_OBLIQUE);
    }
}

static void test_new_glyphs_are_scaled_to_match()
{
    g_autoptr(GwGlyphSet) set = import(SANS, nullptr);
    add_triangle(set, 0x5d0, GW_CAP_HEIGHT);
    add_triangle(set, 0x2500, 500);
    add_triangle(set, 0x6c38, 500);
    g_autoptr(GwFont) font = assemble(set, GW_FONT_REGULAR);
    g_assert_cmpfloat(gw_outline_bounds(gw_glyph_array_find(font->glyphs, 0x5d0)->outline).top, ==,
                      gw_outline_bounds(gw_glyph_array_find(font->glyphs, 'H')->outline).top);
    g_assert_cmpfloat(gw_glyph_array_find(font->glyphs, 0x2500)->advance, ==, 1000);
    g_assert_cmpfloat(gw_glyph_array_find(font->glyphs, 0x6c38)->advance, ==, 1000);
}

static void test_line_height_comes_before_clipping(gconstpointer typographic_shortfall)
{
    g_autoptr(GwGlyphSet) set = import(SMALL, nullptr);
    g_autoptr(GwFont) plain = assemble(set, GW_FONT_REGULAR);
    int shortfall = GPOINTER_TO_INT(typographic_shortfall);
    patch_os2(set, OS2_SELECTION, 0x40);
    patch_os2(set, OS2_ASCENDER, plain->metrics.clip_top - shortfall);
    g_autoptr(GwFont) before = assemble(set, GW_FONT_REGULAR);
    g_assert_false(before->metrics.uses_typographic);

    add_triangle(set, 0x5d0, 2000);
    g_autoptr(GwFont) after = assemble(set, GW_FONT_REGULAR);
    g_auto(GStrv) notices = gw_list_notices(set);
    bool is_told = strstr(notices[g_strv_length(notices) - 1], "U+05D0") != nullptr;
    g_assert_cmpint(is_told, ==, shortfall > 0);
    g_assert_cmpint(is_told, !=, after->metrics.uses_typographic);
    g_assert_cmpint(is_told, ==, after->metrics.clip_top == before->metrics.clip_top);
    g_assert_cmpint(line_height(after->metrics.typographic), ==,
                    line_height(before->metrics.typographic));
}

static void test_oversized_glyph_is_refused()
{
    g_autoptr(GwGlyphSet) set = import(SANS, "H");
    GwOutline *wide = gw_outline_from_path("M -9000 0L 9000 0L 0 90L -9000 0");
    gw_outline_place(wide, (GwPlacement){2});
    g_ptr_array_add(set->glyphs, gw_glyph_new(0xe000, GW_ORIGIN_FONT, wide, 0));
    g_autoptr(GError) error = nullptr;
    g_assert_null(gw_assemble(set, GW_FONT_REGULAR, &error));
    g_assert_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE);
    g_assert_nonnull(strstr(error->message, "U+E000"));
}

static void test_reserved_names()
{
    static const struct {
        char *terms;
        const char *family, *reserved;
    } cases[] = {
        {"© Anja (a.com), with Reserved Font Name 'ABeeZee'", "abee zee Wide", "ABeeZee"},
        {"with Reserved Font Names \"PT Sans\" and \"ParaType\".", "Paratype Two", "ParaType"},
        {"With Reserved Font Name Lato. Licensed under the OFL", "My Lato", "Lato"},
        {"© Adobe. “Source” is a Reserved Font Name.", "Open Source", "Source"},
        {"with Reserved Font Name Lato. Licensed under the OFL", "Licensed", nullptr},
        {"\"Reserved Font Name\" refers to any names specified", "Font Name", nullptr},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *found = gw_credits_find_reserved_name(
            &(GwCredits){.copyright = cases[i].terms}, cases[i].family);
        g_assert_cmpstr(found, ==, cases[i].reserved);
    }
}

static void test_path_numbers()
{
    const char *path = "M 0 -0.0625L 10 100.5Q -16000 0.25 7.1875 -1.75L 0 -0.0625";
    g_autoptr(GwOutline) outline = gw_outline_from_path(path);
    g_autofree char *again = gw_outline_to_path(outline);
    g_assert_cmpstr(again, ==, path);
}

/* Most changes fall near a table's start, where its structure is. */
static GBytes *damage(GBytes *whole, GRand *random)
{
    GByteArray *file = g_bytes_unref_to_array(g_bytes_ref(whole));
    GwTable directory = {file->data, file->len};
    for (gsize i = 0; i < gw_table_u16(directory, 4); i++) {
        g_autofree char *tag = g_strndup((char *) &file->data[12 + 16 * i], 4);
        guint start = gw_table_u32(directory, 20 + 16 * i),
              size = gw_table_u32(directory, 24 + 16 * i);
        for (int n = g_rand_int_range(random, 0, 12);
             n > 0 && strstr("GPOS GDEF GSUB kern name", tag); n--)
            file->data[start + (guint) (size * pow(g_rand_double(random), 3))] = g_rand_int(random);
    }
    return g_byte_array_free_to_bytes(file);
}

static void assert_disjoint(const GPtrArray *classes)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < classes->len; i++) {
        const GArray *class = classes->pdata[i];
        g_assert_cmpuint(class->len, >, 0);
        for (guint c = 0; c < class->len; c++)
            g_assert_true(
                g_hash_table_add(seen, GUINT_TO_POINTER(g_array_index(class, gunichar, c))));
    }
}

static void test_damaged_tables()
{
    g_autoptr(GwGlyphSet) set =
        import(SANS, "\u0301 \u0323 \u0328 \u0327 AVTYLPFafgjkorvy.,-'7АГТаοΔ");
    GBytes *whole = ((GwSource *) set->sources->pdata[0])->bytes;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int rounds = g_test_slow() ? 3000 : 100, kerned = 0;
    for (int round = 0; round < rounds; round++) {
        g_autoptr(GBytes) bytes = damage(whole, random);
        g_autoptr(GwFace) face = gw_face_new(bytes, 0, nullptr);
        if (face == nullptr)
            continue;
        bool is_partial = false;
        g_autoptr(GwKerning) kerning = gw_face_read_kerning(face, set->glyphs, &is_partial);
        assert_disjoint(kerning->firsts);
        assert_disjoint(kerning->seconds);
        kerned += kerning->pairs->len > 0;
        gw_face_read_anchors(face, set->glyphs);
        gw_credits_free(gw_face_read_credits(face));
        g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
        gw_face_list_losses(face, losses);
        for (guint i = 0; i < losses->len; i++)
            g_assert_true(g_utf8_validate(losses->pdata[i], -1, nullptr));
    }
    g_assert_cmpint(kerned, >, rounds / 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/assemble/styles-share-their-lines", test_styles_share_their_lines);
    g_test_add_func("/assemble/measures-follow-the-design", test_measures_follow_the_design);
    g_test_add_func("/assemble/oversized-glyph-is-refused", test_oversized_glyph_is_refused);
    g_test_add_func("/assemble/path-numbers", test_path_numbers);
    g_test_add_func("/extend/companions-never-collide", test_companions_never_collide);
    g_test_add_func("/extend/new-glyphs-are-scaled-to-match", test_new_glyphs_are_scaled_to_match);
    g_test_add_data_func("/extend/line-height-comes-before-clipping", GINT_TO_POINTER(100),
                         test_line_height_comes_before_clipping);
    g_test_add_data_func("/extend/clipping-moves-if-line-height-stays", GINT_TO_POINTER(0),
                         test_line_height_comes_before_clipping);
    g_test_add_func("/extend/reserved-names", test_reserved_names);
    g_test_add_func("/extend/damaged-tables", test_damaged_tables);
    return g_test_run();
}
