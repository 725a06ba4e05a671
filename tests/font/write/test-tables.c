/* What HarfBuzz reads back from the fonts that we write, at the sizes that strain their offsets. */
#include "description.h"
#include "glyph-order.h"
#include "otf.h"
#include "svg-path.h"
#include "ttf.h"

#include <hb.h>
#include <string.h>

constexpr gunichar FIRST_HAN = 0x20000;
constexpr int ADVANCE = 1000;
#define TRIANGLE "M 0 0L 400 0L 200 700L 0 0"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_font_t, hb_font_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_buffer_t, hb_buffer_destroy)

static const GwFontInfo plain_info = {"Sample"};

/* Takes @file. */
static hb_font_t *read_back(GBytes *file)
{
    g_assert_nonnull(file);
    hb_blob_t *blob =
        hb_blob_create(g_bytes_get_data(file, nullptr), g_bytes_get_size(file),
                       HB_MEMORY_MODE_READONLY, file, (hb_destroy_func_t) g_bytes_unref);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return font;
}

/* The position of glyph @index when @first and @second are set together. */
static hb_glyph_position_t shape(hb_font_t *font, gunichar first, gunichar second, guint index)
{
    g_autoptr(hb_buffer_t) buffer = hb_buffer_create();
    hb_buffer_add_utf32(buffer, (guint32[]){first, second}, 2, 0, 2);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, nullptr, 0);
    g_assert_cmpuint(hb_buffer_get_length(buffer), ==, 2);
    return hb_buffer_get_glyph_positions(buffer, nullptr)[index];
}

/* An acute, and then @count ideographs whose anchors tell them apart. */
static GwFont *ideographs(guint count, GwKerning *kerning)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (guint i = 0; i <= count; i++) {
        GwGlyph *glyph = gw_glyph_new(i > 0 ? FIRST_HAN + i - 1 : 0x301, GW_ORIGIN_FONT,
                                      gw_outline_from_path(TRIANGLE), i > 0 ? ADVANCE : 0);
        glyph->anchors[GW_ANCHOR_TOP] = (GwAnchor){true, {0, (float) (i % 1000)}};
        g_ptr_array_add(glyphs, glyph);
    }
    GwFontMetrics metrics = {GW_UNITS_PER_EM, GW_CAP_HEIGHT, 500};
    return gw_font_new(&plain_info, &metrics, 1, glyphs, kerning);
}

typedef struct {
    guint n_first_glyphs, n_glyphs, n_firsts, n_seconds;
    guint sparseness; /* odd rows have a pair in one of this many cells */
} Kerning;

static int value_of(const Kerning *plan, guint first, guint second)
{
    bool is_empty = first % 2 == 1 && (first + second) % plan->sparseness != 0;
    return is_empty ? 0 : (int) ((31 * first + 17 * second) % 200) - 201;
}

/* Neighbouring glyphs fall in different classes, which makes the class tables their largest. */
static void deal_classes(GPtrArray *classes, guint n_classes, guint n_glyphs)
{
    for (guint i = 0; i < n_glyphs; i++) {
        if (i < n_classes)
            g_ptr_array_add(classes, g_array_new(false, false, sizeof(gunichar)));
        g_array_append_val(classes->pdata[i % classes->len], (gunichar){FIRST_HAN + i});
    }
}

static void test_kerning(gconstpointer data)
{
    const Kerning *plan = data;
    GwKerning *kerning = gw_kerning_new();
    deal_classes(kerning->firsts, plan->n_firsts, plan->n_first_glyphs);
    deal_classes(kerning->seconds, plan->n_seconds, plan->n_glyphs);
    for (guint first = 0; first < plan->n_firsts; first++) {
        for (guint second = 0; second < plan->n_seconds; second++) {
            GwKernPair pair = {first, second, (float) value_of(plan, first, second)};
            if (pair.value != 0)
                g_array_append_val(kerning->pairs, pair);
        }
    }
    g_autoptr(GwFont) font = ideographs(plan->n_glyphs, kerning);
    g_autoptr(hb_font_t) shaper = read_back(gw_ttf_new(font, nullptr));
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 5000; trial++) {
        guint a = g_rand_int(rand) % plan->n_first_glyphs, b = g_rand_int(rand) % plan->n_glyphs;
        g_assert_cmpint(shape(shaper, FIRST_HAN + a, FIRST_HAN + b, 0).x_advance - ADVANCE, ==,
                        value_of(plan, a % kerning->firsts->len, b % kerning->seconds->len));
    }
}

static void test_largest_font()
{
    g_autoptr(GwFont) font = ideographs(GW_MAX_GLYPHS - 1, gw_kerning_new());
    for (int is_cff = 0; is_cff < 2; is_cff++) {
        g_autoptr(hb_font_t) shaper = read_back((is_cff ? gw_otf_new : gw_ttf_new)(font, nullptr));
        for (guint i = 0; i < 42000; i += 997)
            g_assert_cmpint(shape(shaper, FIRST_HAN + i, 0x301, 1).y_offset, ==, (i + 1) % 1000);
        hb_glyph_extents_t ink;
        g_assert_true(hb_font_get_glyph_extents(shaper, GW_MAX_GLYPHS, &ink));
        g_assert_true(ink.width == 400 && ink.y_bearing == 700);
    }
}

static void test_postscript_names_are_distinct()
{
    g_autofree char *long_name = g_strnfill(100, 'x'), *shorter = g_strnfill(99, 'x');
    const char *families[] = {"PT Sans 2", "PTSans 2", "PT Sans2", "P T Sans 2", "PT  Sans 2",
                              "Cafe",      "Café",     "Cafe!",    " Cafe",      "宋体",
                              "黑体",      "Font",     "🙂",       long_name,    shorter};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GwFont) font = ideographs(1, gw_kerning_new());
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++) {
        g_free(font->info.family);
        font->info.family = g_strdup(families[i]);
        for (font->info.style = 0; font->info.style < GW_N_FONT_STYLES; font->info.style++) {
            g_autoptr(GwDescription) description = gw_description_new(font);
            const char *name = description->postscript_name;
            g_assert_true(g_regex_match_simple("^[A-Za-z0-9]+-[A-Za-z]+$", name, 0, 0));
            g_assert_cmpuint(strlen(name), <=, 63);
            g_assert_true(g_hash_table_add(seen, g_strdup(name)));
        }
    }
    g_assert_true(g_hash_table_contains(seen, "PTSans2-BoldOblique"));
}

static void test_only_obliques_have_an_angle()
{
    g_autoptr(GwFont) font = ideographs(1, gw_kerning_new());
    font->metrics.slant = 1;
    g_autoptr(GwDescription) regular = gw_description_new(font);
    g_assert_true(regular->italic_angle == 0 && regular->caret_run == 0);
    font->info.style = GW_FONT_OBLIQUE;
    g_autoptr(GwDescription) oblique = gw_description_new(font);
    g_assert_true(oblique->italic_angle == -45 && oblique->caret_run == oblique->caret_rise);
}

static void test_what_cannot_fit_is_refused()
{
    g_autoptr(GwFont) font = ideographs(1, gw_kerning_new());
    g_autoptr(GError) too_long = nullptr;
    font->info.licence = g_strnfill(40000, 'x');
    g_assert_null(gw_ttf_new(font, &too_long));
    g_assert_nonnull(strstr(too_long->message, "licence"));
    g_clear_pointer(&font->info.licence, g_free);

    g_autoptr(GwOutline) triangle = gw_outline_from_path(TRIANGLE);
    for (int i = 0; i < 12000; i++)
        g_array_append_vals(gw_font_get_glyph(font, 2)->outline, triangle->data, triangle->len);
    for (int is_cff = 0; is_cff < 2; is_cff++) {
        g_autoptr(GError) too_intricate = nullptr;
        g_assert_null((is_cff ? gw_otf_new : gw_ttf_new)(font, &too_intricate));
        g_assert_nonnull(strstr(too_intricate->message, "U+20000"));
    }
}

static void test_implied_points_stay_implied()
{
    g_autoptr(GwFont) font = ideographs(1, gw_kerning_new());
    GwGlyph *glyph = font->glyphs->pdata[1];
    g_array_unref(glyph->outline);
    glyph->outline = gw_outline_from_path("M 50.5 0Q 101 0 101 50.5Q 101 101 50.5 101"
                                          "Q 0 101 0 50.5Q 0 0 50.5 0");
    g_autoptr(hb_font_t) shaper = read_back(gw_ttf_new(font, nullptr));
    hb_blob_t *glyf = hb_face_reference_table(hb_font_get_face(shaper), HB_TAG('g', 'l', 'y', 'f'));
    /* One contour, its box, its last point, no hints, and four controls. */
    static const guint8 opening[] = {0, 1, 0, 0, 0, 0, 0, 101, 0, 101, 0, 3, 0, 0};
    const guint8 *entry =
        (const guint8 *) hb_blob_get_data(glyf, nullptr) + hb_blob_get_length(glyf) - 24;
    g_assert_cmpmem(entry, sizeof opening, opening, sizeof opening);
    for (int point = 0; point < 4; point++)
        g_assert_cmpint(entry[sizeof opening + point] & 1, ==, 0);
    hb_blob_destroy(glyf);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_data_func("/tables/kerning/small", &(Kerning){60, 60, 20, 15, 3}, test_kerning);
    g_test_add_data_func("/tables/kerning/many-classes", &(Kerning){2000, 2000, 1000, 900, 10},
                         test_kerning);
    g_test_add_data_func("/tables/kerning/huge-classes", &(Kerning){40000, 40000, 2, 3, 2},
                         test_kerning);
    g_test_add_data_func("/tables/kerning/long-rows", &(Kerning){600, 40000, 4, 40000, 5},
                         test_kerning);
    g_test_add_func("/tables/largest-font", test_largest_font);
    g_test_add_func("/tables/postscript-names", test_postscript_names_are_distinct);
    g_test_add_func("/tables/italic-angle", test_only_obliques_have_an_angle);
    g_test_add_func("/tables/refusals", test_what_cannot_fit_is_refused);
    g_test_add_func("/tables/implied-points", test_implied_points_stay_implied);
    return g_test_run();
}
