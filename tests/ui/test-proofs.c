/* The fonts and texts of proofs, which need no display. */
#include "assemble.h"
#include "face.h"
#include "proofer.h"
#include "ready-texts.h"
#include "ttf.h"

#include <fontconfig/fontconfig.h>
#include <hb.h>

#define LETTERS " AHOTVenovx.\u0301"

static GwGlyphSet *make_set(const char *characters)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *) ":postscriptname=NotoSerif-Bold");
    FcResult result;
    FcPattern *match = FcFontMatch(nullptr, pattern, &result);
    FcChar8 *path = nullptr;
    FcPatternGetString(match, FC_FILE, 0, &path);
    g_autoptr(GwFace) face = gw_face_open((const char *) path, 0, nullptr);
    FcPatternDestroy(match);
    FcPatternDestroy(pattern);

    GwGlyphSet *set = gw_glyph_set_new("Proof", characters, 1);
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c))
        g_ptr_array_add(set->glyphs, gw_face_load_glyph(face, g_utf8_get_char(c)));
    gw_glyph_array_sort(set->glyphs);
    return set;
}

static GwProofFont *make_font(GwProofOrder order)
{
    g_autoptr(GwExcerpter) excerpter = gw_excerpter_new();
    g_autoptr(GError) error = nullptr;
    GwProofFont *font = gw_proof_font_new(excerpter, &order, &error);
    g_assert_no_error(error);
    return font;
}

/* At one pixel a unit. */
static PangoLayout *lay_out(GwProofFont *font, const char *text)
{
    PangoContext *context = pango_context_new();
    gw_proof_font_install(font, context);
    g_autoptr(PangoFontDescription) description = pango_font_description_from_string("Sans 1000px");
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, description);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static int measure_export(const GwGlyphSet *set, GwFontStyle style, const char *text)
{
    g_autoptr(GwFont) whole = gw_assemble(set, style, nullptr);
    g_autoptr(GBytes) file = gw_ttf_new(whole, nullptr);
    hb_blob_t *blob = hb_blob_create(g_bytes_get_data(file, nullptr), g_bytes_get_size(file),
                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(face);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, nullptr, 0);
    int width = 0;
    for (guint i = 0; i < hb_buffer_get_length(buffer); i++)
        width += hb_buffer_get_glyph_positions(buffer, nullptr)[i].x_advance;
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return width;
}

static void test_is_set_as_the_export()
{
    char text[] = "AVATo ve\u0301x.";
    g_autoptr(GwGlyphSet) set = make_set(LETTERS);
    gw_edits_put_pair(set->edits, &(GwPairEdit){'T', 'o', -213});
    set->edits->adjustment = (GwAdjustment){20, -10, 6, 35};
    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
        GwProofFont *font = make_font((GwProofOrder){set, text, nullptr, style});
        g_autoptr(PangoLayout) layout = lay_out(font, text);
        int width = 0;
        pango_layout_get_size(layout, &width, nullptr);
        g_assert_cmpint(PANGO_PIXELS(width), ==, measure_export(set, style, text));
        g_assert_cmpint(pango_layout_get_unknown_glyphs_count(layout), ==, 0);
        g_assert_cmpint(gw_proof_font_get_kerning(font, 'T', 'o'), ==, -213);
        gw_proof_font_unref(font);
    }
}

static void test_borrows_nothing()
{
    char text[] = "AbЖ永א😀";
    g_autoptr(GwGlyphSet) set = make_set(LETTERS);
    g_free(set->characters);
    set->characters = g_strdup(LETTERS "Ж");
    GwProofFont *font = make_font((GwProofOrder){set, text, .is_drawing = true});
    g_autoptr(PangoLayout) layout = lay_out(font, text);
    g_assert_cmpint(pango_layout_get_unknown_glyphs_count(layout), ==, 5);
    g_assert_cmpint(gw_proof_font_get_state(font, "A"), ==, GW_LETTER_PRESENT);
    g_assert_cmpint(gw_proof_font_get_state(font, "Ж"), ==, GW_LETTER_AWAITED);
    g_assert_cmpint(gw_proof_font_get_state(font, "b"), ==, GW_LETTER_MISSING);
    g_assert_cmpint(gw_proof_font_get_state(font, "z"), ==, GW_LETTER_NOT_ORDERED);
    g_autoptr(GArray) missing = gw_proof_font_list(font, GW_LETTER_MISSING);
    g_assert_cmpuint(missing->len, ==, 4);
    gw_proof_font_unref(font);
}

static void count(guint *n_fonts)
{
    ++*n_fonts;
}

static void test_newest_order_wins()
{
    g_autoptr(GwGlyphSet) set = make_set(LETTERS);
    g_autoptr(GwProofer) proofer = gw_proofer_new();
    guint n_fonts = 0;
    g_signal_connect_swapped(proofer, "changed", G_CALLBACK(count), &n_fonts);
    for (int value = 1; value <= 50; value++) {
        gw_edits_put_pair(set->edits, &(GwPairEdit){'A', 'V', (float) value});
        gw_proofer_order(proofer, (GwProofOrder){gw_glyph_set_copy(set), g_strdup("AV")});
    }
    while (n_fonts < 2)
        g_main_context_iteration(nullptr, true);
    g_assert_cmpint(gw_proof_font_get_kerning(gw_proofer_get_font(proofer), 'A', 'V'), ==, 50);
}

static void assert_ready_text(const char *characters, GwTextKind kind, const char *expected)
{
    g_autoptr(GwGlyphSet) set = gw_glyph_set_new("Proof", characters, 1);
    g_autofree char *text = gw_ready_text_new(set, kind);
    g_assert_cmpstr(text, ==, expected);
}

static void test_ready_texts_suit_the_font()
{
    const char *capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    assert_ready_text(capitals, GW_TEXT_LINE, "PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS");
    assert_ready_text(capitals, GW_TEXT_KEY_WORDS, "HAMBURGEFONSTIV");
    assert_ready_text(capitals, GW_TEXT_FIGURES, "");
    assert_ready_text("永和", GW_TEXT_LINE, "和永");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/proofs/is-set-as-the-export", test_is_set_as_the_export);
    g_test_add_func("/proofs/borrows-nothing", test_borrows_nothing);
    g_test_add_func("/proofs/newest-order-wins", test_newest_order_wins);
    g_test_add_func("/proofs/ready-texts-suit-the-font", test_ready_texts_suit_the_font);
    return g_test_run();
}
