/* Measures framing and recognition on real fonts, whose paths it reads from standard input.
 *
 *   survey-framing crops|fitted|row CHARACTERS    errors of size and baseline, in font units
 *   survey-framing alone|among CHARACTERS         share of letters that are recognised */
#include "face.h"
#include "recognise.h"
#include "scenes.h"
#include "unite.h"

#include <stdio.h>

constexpr int ROW_LENGTH = 10;
constexpr int GROSS_ERROR = 50;

typedef struct {
    double count, size, bottom, gross;
    double right, right_but_for_case, listed, confidence;
} Totals;

static GPtrArray *load_glyphs(const char *path, const char *characters)
{
    g_autoptr(GwFace) face = gw_face_open(path, 0, nullptr);
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        g_autoptr(GwGlyph) glyph = face ? gw_face_load_glyph(face, g_utf8_get_char(c)) : nullptr;
        if (glyph == nullptr)
            return nullptr;
        g_ptr_array_add(glyphs, gw_glyph_new(glyph->character, GW_ORIGIN_FONT,
                                             gw_outline_unite(glyph->outline), glyph->advance));
    }
    return g_steal_pointer(&glyphs);
}

static void survey_framing(const GPtrArray *truth, const char *way, GwSkeletons *skeletons,
                           const char *path, Totals *totals)
{
    g_autoptr(GArray) letters = letters_new();
    if (g_str_equal(way, "row"))
        add_row(letters, truth, (Setting){.scale = 0.2f});
    else
        add_crops(letters, truth, g_str_equal(way, "fitted") ? 0 : 0.2f);
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    g_assert_true(gw_frame_traced_letters(letters, skeletons, glyphs, nullptr));
    for (guint i = 0; i < truth->len; i++) {
        const GwGlyph *real = truth->pdata[i];
        GwBox wanted = gw_outline_bounds(real->outline);
        GwBox got = gw_outline_bounds(gw_glyph_array_search(glyphs, real->character)->outline);
        float size = gw_box_height(got) - gw_box_height(wanted),
              bottom = got.bottom - wanted.bottom;
        bool is_gross = MAX(fabsf(size), fabsf(bottom)) > GROSS_ERROR;
        totals->count++;
        totals->size += fabsf(size);
        totals->bottom += fabsf(bottom);
        totals->gross += is_gross;
        if (is_gross)
            printf("U+%04X is %.0f to %.0f, not %.0f to %.0f: %s\n", real->character, got.bottom,
                   got.top, wanted.bottom, wanted.top, path);
    }
}

static void survey_recognition(const GPtrArray *truth, guint row_length, GwRecogniser *recogniser,
                               Totals *totals)
{
    for (guint first = 0; first < truth->len; first += row_length) {
        g_autoptr(GPtrArray) row = g_ptr_array_new();
        for (guint i = first; i < MIN(first + row_length, truth->len); i++)
            g_ptr_array_add(row, ((GwGlyph *) truth->pdata[i])->outline);
        GwGuess guesses[ROW_LENGTH];
        g_assert_true(gw_recognise_row(recogniser, row, guesses, nullptr));
        for (guint i = 0; i < row->len; i++) {
            gunichar real = ((GwGlyph *) truth->pdata[first + i])->character;
            gunichar likeliest = guesses[i].characters[0];
            totals->count++;
            totals->right += likeliest == real;
            totals->right_but_for_case += g_unichar_tolower(likeliest) == g_unichar_tolower(real);
            totals->confidence += guesses[i].confidence;
            for (int rank = 0; rank < GW_N_GUESSES; rank++)
                totals->listed += guesses[i].characters[rank] == real;
            if (likeliest != real)
                printf("U+%04X is taken for U+%04X\n", real, likeliest);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    bool is_alone = g_str_equal(argv[1], "alone");
    bool recognises = is_alone || g_str_equal(argv[1], "among");
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GwRecogniser) recogniser = gw_recogniser_new(skeletons);
    Totals sum = {};
    for (char path[4096]; fgets(path, sizeof path, stdin) != nullptr;) {
        g_autoptr(GPtrArray) truth = load_glyphs(g_strchomp(path), argv[2]);
        if (truth != nullptr && recognises)
            survey_recognition(truth, is_alone ? 1 : ROW_LENGTH, recogniser, &sum);
        else if (truth != nullptr)
            survey_framing(truth, argv[1], skeletons, path, &sum);
    }
    if (recognises)
        printf("%.0f letters: right %.3f, but for case %.3f, listed %.3f, confidence %.3f\n",
               sum.count, sum.right / sum.count, sum.right_but_for_case / sum.count,
               sum.listed / sum.count, sum.confidence / sum.count);
    else
        printf("%.0f letters: size %.1f, baseline %.1f, gross %.3f\n", sum.count,
               sum.size / sum.count, sum.bottom / sum.count, sum.gross / sum.count);
    return 0;
}
