/* survey-spacing: reads the spacing and kerning of real fonts with the application's own code.
 *
 *     survey-spacing sides FONT...   writes one Sides for each font, to fit the bearings
 *     survey-spacing pairs FONT...   writes one Pairs for each font, to fit the kerning
 *     survey-spacing gaps FONT...    writes one Gaps for each font, to score both
 *
 * Fonts that cannot be read, or that lack a letter of the alphabet, are passed over. */
#include "bearings.h"
#include "face.h"
#include "kern.h"
#include "pair.h"

#include <hb-ft.h>
#include <stdio.h>
#include <stdlib.h>

#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define USUAL_REFERENCES "HRag"
#define OTHER_CHARACTERS                                                                           \
    " 0123456789.,:;!?'\"-()[]{}/\\@#$%&*+<=>_|~^‘’“”„–—…«»•€£¥¿¡°×©§ßæøðþłđÆØŁÞ"                  \
    "ΓΔΘΛΞΣΦΨΩαβγδεζηθικλμξπρςστυφχψωБГДЖЗЛУФЦЧЪЬЭЮЯбвгджзклмтфцчъьэюя"
#define KERNED_SIGNS ".,.,'\"’“-:;?()/"
constexpr double RESPACED_SHARE = 0.8;

enum {
    N_LETTERS = sizeof ALPHABET - 1,
    MAX_GLYPHS = 128,
    N_PAIRS = 768,
    MAX_REFERENCES = 10,
};

/* These records are all floats. The letters come first, in the order of ALPHABET. */
typedef struct {
    float is_present, is_reference, bearing;
    GwBearingFeatures features;
} Side;
typedef Side Sides[MAX_GLYPHS][GW_N_HANDS];

typedef struct {
    float designed_kerning;
    float wanted_kerning; /* gives the designer's gap, with the bearings that the features show */
    GwPairFeatures features;
} Pair;
typedef Pair Pairs[N_PAIRS];

typedef struct {
    float designed_kerning[N_LETTERS][N_LETTERS];
    /* Our gap less the designer's: calibrated or not, then kerned or not. */
    float errors[2][2][N_LETTERS][N_LETTERS];
} Gaps;

typedef struct {
    GPtrArray *glyphs;
    hb_font_t *shaper;
    hb_buffer_t *buffer;
    float scale;
} Specimen;

typedef void (*Task)(const Specimen *specimen, GRand *random);

static float designed_kerning(const Specimen *specimen, const GwGlyph *first, const GwGlyph *second)
{
    static const hb_feature_t no_substitutes[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, 0, G_MAXUINT},
        {HB_TAG('c', 'l', 'i', 'g'), 0, 0, G_MAXUINT},
        {HB_TAG('c', 'a', 'l', 't'), 0, 0, G_MAXUINT},
    };
    hb_buffer_clear_contents(specimen->buffer);
    hb_buffer_add_utf32(specimen->buffer, (guint32[]){first->character, second->character}, 2, 0,
                        2);
    hb_buffer_guess_segment_properties(specimen->buffer);
    hb_shape(specimen->shaper, specimen->buffer, no_substitutes, G_N_ELEMENTS(no_substitutes));
    if (hb_buffer_get_length(specimen->buffer) != 2)
        return 0;
    const hb_glyph_position_t *at = hb_buffer_get_glyph_positions(specimen->buffer, nullptr);
    hb_codepoint_t index = hb_buffer_get_glyph_infos(specimen->buffer, nullptr)->codepoint;
    return specimen->scale * (float) (at[0].x_advance - at[0].x_offset + at[1].x_offset -
                                      hb_font_get_glyph_h_advance(specimen->shaper, index));
}

static GwGlyph *pick(const GPtrArray *glyphs, guint first, guint end, GRand *random)
{
    return glyphs->pdata[g_rand_int_range(random, (int) first, (int) end)];
}

static GPtrArray *usual_references(const GPtrArray *glyphs)
{
    GPtrArray *references = g_ptr_array_new();
    for (const char *c = USUAL_REFERENCES; *c != '\0'; c++)
        g_ptr_array_add(references, gw_glyph_array_find(glyphs, *c));
    return references;
}

static GPtrArray *pick_references(const GPtrArray *glyphs, GRand *random)
{
    if (g_rand_boolean(random))
        return usual_references(glyphs);
    GPtrArray *references = g_ptr_array_new();
    for (int left = g_rand_int_range(random, 1, MAX_REFERENCES + 1); left > 0; left--)
        g_ptr_array_add(references, pick(glyphs, 0, N_LETTERS, random));
    return references;
}

static void write_record(gconstpointer record, gsize size)
{
    if (fwrite(record, size, 1, stdout) != 1)
        exit(EXIT_FAILURE);
}

/* A cell's width says nothing of the shape in it. */
static bool is_monospaced(const GPtrArray *glyphs)
{
    return gw_glyph_array_find(glyphs, 'i')->advance == gw_glyph_array_find(glyphs, 'm')->advance;
}

static void write_sides(const Specimen *specimen, GRand *random)
{
    const GPtrArray *glyphs = specimen->glyphs;
    if (is_monospaced(glyphs))
        return;
    g_autoptr(GPtrArray) references = pick_references(glyphs, random);
    GwSpacing spacing = gw_spacing_measure(references);
    Sides sides = {};
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        GwProfile profile = gw_profile_measure(glyph, spacing.slant, spacing.x_height);
        for (GwHand hand = 0; hand < GW_N_HANDS; hand++)
            sides[i][hand] =
                (Side){1, (float) g_ptr_array_find(references, glyph, nullptr),
                       profile.sides[hand].bearing,
                       gw_bearing_features(&spacing, glyph->character, &profile, hand)};
    }
    write_record(sides, sizeof sides);
}

/* Copies of the first @count of @designed, spaced afresh, and how much each bearing has grown. */
static GPtrArray *respace(const GPtrArray *designed, guint count, const GwSpacing *spacing,
                          float growth[][GW_N_HANDS])
{
    GPtrArray *ours = gw_glyph_array_new();
    for (guint i = 0; i < count; i++) {
        const GwGlyph *theirs = designed->pdata[i];
        GwGlyph *glyph = gw_glyph_copy(theirs);
        glyph->origin = GW_ORIGIN_GENERATED;
        gw_spacing_fit(spacing, glyph);
        g_ptr_array_add(ours, glyph);
        growth[i][GW_LEFT] = glyph->outline->len == 0
                                 ? 0
                                 : gw_outline_segment(glyph->outline, 0)->end.x -
                                       gw_outline_segment(theirs->outline, 0)->end.x;
        growth[i][GW_RIGHT] = glyph->advance - theirs->advance - growth[i][GW_LEFT];
    }
    return ours;
}

/* Mostly letters and the signs that are set among them, as in text. */
static const GwGlyph *pick_neighbour(const GPtrArray *glyphs, GRand *random)
{
    double chance = g_rand_double(random);
    if (chance < 0.7)
        return pick(glyphs, 0, N_LETTERS, random);
    int sign = g_rand_int_range(random, 0, (int) g_utf8_strlen(KERNED_SIGNS, -1));
    const GwGlyph *glyph =
        gw_glyph_array_find(glyphs, g_utf8_get_char(g_utf8_offset_to_pointer(KERNED_SIGNS, sign)));
    return chance < 0.87 && glyph != nullptr ? glyph : pick(glyphs, 0, glyphs->len, random);
}

/* Kerning has to suit our own bearings, and now and then those of a reference font. */
static void write_pairs(const Specimen *specimen, GRand *random)
{
    GPtrArray *designed = specimen->glyphs;
    if (is_monospaced(designed))
        return;
    g_autoptr(GPtrArray) references = usual_references(designed);
    GwSpacing spacing = gw_spacing_measure(references);
    float growth[MAX_GLYPHS][GW_N_HANDS] = {};
    g_autoptr(GPtrArray) glyphs = g_rand_double(random) < RESPACED_SHARE
                                      ? respace(designed, designed->len, &spacing, growth)
                                      : g_ptr_array_ref(designed);
    GwRhythm rhythm = gw_rhythm_measure(glyphs);
    GwFlank flanks[MAX_GLYPHS][GW_N_HANDS];
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        GwProfile profile =
            gw_profile_measure(glyph, rhythm.spacing.slant, rhythm.spacing.x_height);
        for (GwHand hand = 0; hand < GW_N_HANDS; hand++)
            flanks[i][hand] = gw_flank_new(&rhythm, glyph->character, &profile.sides[hand]);
    }
    Pairs pairs;
    for (int i = 0; i < N_PAIRS; i++) {
        guint a = 0, b = 0;
        g_ptr_array_find(designed, pick_neighbour(designed, random), &a);
        g_ptr_array_find(designed, pick_neighbour(designed, random), &b);
        float kerning = designed_kerning(specimen, designed->pdata[a], designed->pdata[b]);
        pairs[i] = (Pair){kerning, kerning - growth[a][GW_RIGHT] - growth[b][GW_LEFT],
                          gw_pair_features(&rhythm, &flanks[a][GW_RIGHT], &flanks[b][GW_LEFT])};
    }
    write_record(pairs, sizeof pairs);
}

/* Every letter is spaced afresh, the references too. */
static void compare_gaps(const GPtrArray *designed, const GwSpacing *spacing, Gaps *gaps,
                         int calibration)
{
    float growth[N_LETTERS][GW_N_HANDS];
    g_autoptr(GPtrArray) ours = respace(designed, N_LETTERS, spacing, growth);
    g_autoptr(GwKerning) kerning = gw_kern(ours, nullptr);
    for (int a = 0; a < N_LETTERS; a++)
        for (int b = 0; b < N_LETTERS; b++) {
            float error = growth[a][GW_RIGHT] + growth[b][GW_LEFT] - gaps->designed_kerning[a][b];
            gaps->errors[calibration][0][a][b] =
                error + gw_kerning_look_up(kerning, ALPHABET[a], ALPHABET[b]);
            gaps->errors[calibration][1][a][b] = error;
        }
}

static void write_gaps(const Specimen *specimen, GRand *)
{
    const GPtrArray *glyphs = specimen->glyphs;
    g_autofree Gaps *gaps = g_new0(Gaps, 1);
    for (int a = 0; a < N_LETTERS; a++)
        for (int b = 0; b < N_LETTERS; b++)
            gaps->designed_kerning[a][b] =
                designed_kerning(specimen, glyphs->pdata[a], glyphs->pdata[b]);

    g_autoptr(GPtrArray) references = usual_references(glyphs);
    GwSpacing calibrated = gw_spacing_measure(references);
    for (guint i = 0; i < references->len; i++)
        ((GwGlyph *) references->pdata[i])->origin = GW_ORIGIN_GENERATED;
    GwSpacing uncalibrated = gw_spacing_measure(references);
    compare_gaps(glyphs, &calibrated, gaps, 0);
    compare_gaps(glyphs, &uncalibrated, gaps, 1);
    write_record(gaps, sizeof *gaps);
}

static void load_glyphs(GwFace *face, const char *characters, GPtrArray *glyphs)
{
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        GwGlyph *glyph = gw_face_load_glyph(face, g_utf8_get_char(c));
        if (glyph != nullptr)
            g_ptr_array_add(glyphs, glyph);
    }
}

/* HarfBuzz reads the tables through FreeType, which can unpack WOFF2. */
static void survey(FT_Library library, const char *path, Task task)
{
    g_autoptr(GwFace) face = gw_face_open(path, 0, nullptr);
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    if (face != nullptr)
        load_glyphs(face, ALPHABET, glyphs);
    FT_Face ft = nullptr;
    if (glyphs->len < N_LETTERS || FT_New_Face(library, path, 0, &ft) != 0)
        return;
    const GwGlyph *capital = glyphs->pdata[0];
    g_autoptr(GRand) random = g_rand_new_with_seed(capital->outline->len + (int) capital->advance);
    load_glyphs(face, OTHER_CHARACTERS, glyphs);
    while (glyphs->len > MAX_GLYPHS)
        g_ptr_array_remove(glyphs, pick(glyphs, N_LETTERS, glyphs->len, random));

    hb_face_t *tables = hb_ft_face_create_referenced(ft);
    Specimen specimen = {glyphs, hb_font_create(tables), hb_buffer_create()};
    hb_position_t advance =
        hb_font_get_glyph_h_advance(specimen.shaper, FT_Get_Char_Index(ft, capital->character));
    specimen.scale = capital->advance / (float) MAX(advance, 1);
    task(&specimen, random);
    hb_buffer_destroy(specimen.buffer);
    hb_font_destroy(specimen.shaper);
    hb_face_destroy(tables);
    FT_Done_Face(ft);
}

int main(int argc, char **argv)
{
    FT_Library library = nullptr;
    if (argc < 2 || FT_Init_FreeType(&library) != 0)
        return EXIT_FAILURE;
    Task task = g_str_equal(argv[1], "sides")   ? write_sides
                : g_str_equal(argv[1], "pairs") ? write_pairs
                                                : write_gaps;
    for (int i = 2; i < argc; i++)
        survey(library, argv[i], task);
    FT_Done_FreeType(library);
    return EXIT_SUCCESS;
}
