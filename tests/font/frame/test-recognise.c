#include "path.h"
#include "recognise.h"
#include "scenes.h"
#include "svg-path.h"

static GwSkeletons *skeletons;
static GwRecogniser *recogniser;

/* Narrowed, slanted and at another scale, so that no template is the same. */
static GwOutline *distort(const GwGlyph *glyph)
{
    g_autoptr(GwPath) path = gw_path_new_from_outline(glyph->outline);
    gw_path_transform(path, (GwPoint){0.085f, 0.1f}, 0.01f);
    return gw_path_to_outline(path);
}

static void assert_reads(GwSkeletonStyle style, const char *text)
{
    g_autoptr(GPtrArray) glyphs = load_text(skeletons, style, text);
    g_autoptr(GPtrArray) row = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
    for (guint i = 0; i < glyphs->len; i++)
        g_ptr_array_add(row, distort(glyphs->pdata[i]));
    g_autofree GwGuess *guesses = g_new(GwGuess, row->len);
    g_assert_true(gw_recognise_row(recogniser, row, guesses, nullptr));
    g_autoptr(GString) read = g_string_new(nullptr);
    for (guint i = 0; i < row->len; i++)
        g_string_append_unichar(read, guesses[i].characters[0]);
    g_assert_cmpstr(read->str, ==, text);
}

static void test_alone()
{
    static const char *const letters[] = {"A", "R", "a", "g", "8", "&", "?", "Ж", "λ"};
    for (gsize i = 0; i < G_N_ELEMENTS(letters); i++)
        assert_reads(GW_SKELETON_SERIF, letters[i]);
}

static void test_case_from_the_row()
{
    assert_reads(GW_SKELETON_SANS, "CcHhSsXxPpWw,'");
}

static void test_script_from_the_row()
{
    assert_reads(GW_SKELETON_SERIF, "Жираф");
}

/* The serif style is not among the templates of ideographs. */
static void test_ideographs()
{
    assert_reads(GW_SKELETON_SERIF, "永国湖说あ");
}

static void test_confidence()
{
    g_autoptr(GPtrArray) glyphs = load_text(skeletons, GW_SKELETON_SERIF, "RO");
    g_autoptr(GwOutline) scribble =
        gw_outline_from_path("M 0 0L 90 70L 10 20L 40 90L 45 0L 0 60L 95 35L 60 95L 0 0");
    GwOutline *outlines[] = {((GwGlyph *) glyphs->pdata[0])->outline,
                             ((GwGlyph *) glyphs->pdata[1])->outline, scribble};
    GwGuess guesses[G_N_ELEMENTS(outlines)];
    for (gsize i = 0; i < G_N_ELEMENTS(outlines); i++) {
        g_autoptr(GPtrArray) row = g_ptr_array_new();
        g_ptr_array_add(row, outlines[i]);
        g_assert_true(gw_recognise_row(recogniser, row, &guesses[i], nullptr));
    }
    g_assert_cmpfloat(guesses[0].confidence, >, 0.9);
    g_assert_cmpfloat(guesses[1].confidence, <, 0.7);
    g_assert_cmpfloat(guesses[2].confidence, <, 0.3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    skeletons = gw_skeletons_new();
    recogniser = gw_recogniser_new(skeletons);
    g_test_add_func("/recognise/alone", test_alone);
    g_test_add_func("/recognise/case-from-the-row", test_case_from_the_row);
    g_test_add_func("/recognise/script-from-the-row", test_script_from_the_row);
    g_test_add_func("/recognise/ideographs", test_ideographs);
    g_test_add_func("/recognise/confidence", test_confidence);
    int status = g_test_run();
    gw_recogniser_free(recogniser);
    gw_skeletons_free(skeletons);
    return status;
}
