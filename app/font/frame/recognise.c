#include "recognise.h"

#include "charset.h"
#include "diacritics.h"
#include "templates.h"

constexpr int N_CANDIDATES = 24;

/* Misfits are in the units of gw_figure_unlikeness(). A match that is worse by this much is e times
 * less likely. */
constexpr float MISFIT_UNIT = 0.009f;

/* At this misfit a shape is as likely to be no character at all. */
constexpr float HOPELESS_MISFIT = 0.095f;

/* What counts against a sign, a letter of another script than its row's, and a row that is not
 * Latin. */
constexpr float SIGN_MISFIT = 0.025f;
constexpr float FOREIGN_MISFIT = 0.05f;
constexpr float LATIN_FAVOUR = 0.04f;

/* Where nothing tells S from s, a letter on its own is more often a capital. */
constexpr float SMALL_MISFIT = 0.006f;

/* The most that a wrong size, and a wrong place in the row, may count against a character. */
constexpr float SIZE_MISFIT = 0.09f;
constexpr float PLACE_MISFIT = 0.09f;
constexpr float SIZE_TOLERANCE = 0.35f;
constexpr float PLACE_TOLERANCE = 250.0f;

/* So many letters of a row each suggest where its lines lie. */
constexpr int MAX_SUGGESTERS = 12;
constexpr int SUGGESTIONS_A_LETTER = 3;

/* Ideographs take a while to draw, so they are tried only where so many letters of a row fit the
 * alphabets so badly. */
constexpr float POOR_MISFIT = 0.055f;
constexpr float POOR_SHARE = 0.3f;

typedef enum {
    ALPHABETS,
    IDEOGRAPHS,
    N_SETS,
} Set;

static const char *const charsets[N_SETS][4] = {
    [ALPHABETS] = {"ascii", "greek", "cyrillic"},
    [IDEOGRAPHS] = {"kana", "hanzi"},
};

struct GwRecogniser {
    GwSkeletons *skeletons;
    GArray *templates[N_SETS];
};

typedef struct {
    const GwTemplate *template;
    float misfit;
} Candidate;

typedef struct {
    GwBox box;
    GwFigure postures[GW_N_POSTURES];
    Candidate candidates[N_CANDIDATES]; /* the best first, each of another character */
} Unknown;

/* Where a row's letters stand, and the font units to one of its own. */
typedef struct {
    float baseline, scale;
} Lines;

GwRecogniser *gw_recogniser_new(GwSkeletons *skeletons)
{
    return g_memdup2(&(GwRecogniser){skeletons}, sizeof(GwRecogniser));
}

void gw_recogniser_free(GwRecogniser *recogniser)
{
    for (Set set = 0; set < N_SETS; set++)
        g_clear_pointer(&recogniser->templates[set], g_array_unref);
    g_free(recogniser);
}

static const GArray *get_templates(GwRecogniser *recogniser, Set set, GError **error)
{
    if (recogniser->templates[set] != nullptr)
        return recogniser->templates[set];
    g_autoptr(GString) characters = g_string_new(nullptr);
    for (const char *const *charset = charsets[set]; *charset != nullptr; charset++)
        gw_charset_append(*charset, characters);
    g_autoptr(GArray) templates = g_array_new(false, false, sizeof(GwTemplate));
    if (!gw_templates_add(templates, characters->str, recogniser->skeletons, error))
        return nullptr;
    return recogniser->templates[set] = g_steal_pointer(&templates);
}

/* Keeps @candidates in order, with the best of each character. */
static void consider(Candidate *candidates, Candidate candidate)
{
    int place = N_CANDIDATES - 1;
    if (candidate.misfit >= candidates[place].misfit)
        return;
    for (int i = 0; i < N_CANDIDATES && candidates[i].template != nullptr; i++)
        if (candidates[i].template->character == candidate.template->character)
            place = i;
    if (candidate.misfit >= candidates[place].misfit)
        return;
    for (; place > 0 && candidates[place - 1].misfit > candidate.misfit; place--)
        candidates[place] = candidates[place - 1];
    candidates[place] = candidate;
}

static void clear_candidates(Candidate *candidates)
{
    for (int i = 0; i < N_CANDIDATES; i++)
        candidates[i] = (Candidate){nullptr, INFINITY};
}

static bool match_shapes(GwRecogniser *recogniser, Set set, Unknown *row, guint count,
                         GError **error)
{
    const GArray *templates = get_templates(recogniser, set, error);
    for (guint i = 0; templates != nullptr && i < count; i++) {
        for (guint t = 0; t < templates->len; t++) {
            const GwTemplate *template = &g_array_index(templates, GwTemplate, t);
            consider(row[i].candidates,
                     (Candidate){template, gw_template_misfit(template, row[i].postures)});
        }
    }
    return templates != nullptr;
}

static bool fits_poorly(const Unknown *row, guint count)
{
    guint poor = 0;
    for (guint i = 0; i < count; i++)
        poor += row[i].candidates[0].misfit > POOR_MISFIT;
    return (float) poor > POOR_SHARE * (float) count;
}

/* Kana and Han are written together. */
static GUnicodeScript script_of(gunichar character)
{
    return gw_character_is_full_width(character) ? G_UNICODE_SCRIPT_HAN
                                                 : g_unichar_get_script(character);
}

/* What counts against a character before its shape is seen. */
static float rarity(gunichar character, GUnicodeScript script)
{
    if (g_unichar_isdigit(character))
        return SIGN_MISFIT / 3;
    if (character < 0x80 && !g_ascii_isalpha(character))
        return gw_is_among(character, "\\^_`{|}~") ? 2 * SIGN_MISFIT : SIGN_MISFIT;
    /* Among thousands of ideographs, one is like any shape. */
    float misfit = gw_character_is_full_width(character) ? SIGN_MISFIT / 2 : 0;
    return script_of(character) == script ? misfit : misfit + FOREIGN_MISFIT;
}

/* Rises from 0, and is half way to 1 at @tolerance. */
static float saturate(float error, float tolerance)
{
    return error * error / (error * error + tolerance * tolerance);
}

static float judge(const Unknown *unknown, int rank, GUnicodeScript script, const Lines *lines)
{
    const GwTemplate *template = unknown->candidates[rank].template;
    float misfit = unknown->candidates[rank].misfit + rarity(template->character, script);
    if (lines == nullptr)
        return misfit + (g_unichar_islower(template->character) ? SMALL_MISFIT : 0);
    /* The allowance keeps the thickness of a dash from mattering. */
    const float allowance = 150;
    float size = (gw_box_height(unknown->box) * lines->scale + allowance) /
                 (template->top - template->bottom + allowance);
    float rise = (unknown->box.bottom - lines->baseline) * lines->scale - template->bottom;
    return misfit + SIZE_MISFIT * saturate(logf(size), SIZE_TOLERANCE) +
           PLACE_MISFIT * saturate(rise, PLACE_TOLERANCE);
}

static float judge_row(const Unknown *row, guint count, GUnicodeScript script, const Lines *lines)
{
    float total = 0;
    for (guint i = 0; i < count; i++) {
        float least = INFINITY;
        for (int rank = 0; rank < N_CANDIDATES; rank++)
            least = fminf(least, judge(&row[i], rank, script, lines));
        total += least;
    }
    return total;
}

static GUnicodeScript choose_script(const Unknown *row, guint count)
{
    static const GUnicodeScript others[] = {G_UNICODE_SCRIPT_CYRILLIC, G_UNICODE_SCRIPT_GREEK,
                                            G_UNICODE_SCRIPT_HAN};
    GUnicodeScript best = G_UNICODE_SCRIPT_LATIN;
    float least = judge_row(row, count, best, nullptr) - LATIN_FAVOUR * sqrtf((float) count);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        float misfit = judge_row(row, count, others[i], nullptr);
        best = misfit < least ? others[i] : best;
        least = fminf(least, misfit);
    }
    return best;
}

/* Each likely reading of a letter implies lines. These are the ones that suit the row best. */
static Lines choose_lines(const Unknown *row, guint count, GUnicodeScript script)
{
    Lines best = {0, 1};
    float least = INFINITY;
    for (guint i = 0; i < count; i += 1 + count / MAX_SUGGESTERS) {
        for (int rank = 0; rank < SUGGESTIONS_A_LETTER; rank++) {
            const GwTemplate *template = row[i].candidates[rank].template;
            float scale = (template->top - template->bottom) / gw_box_height(row[i].box);
            Lines lines = {row[i].box.bottom - template->bottom / scale, scale};
            float misfit = judge_row(row, count, script, &lines);
            best = misfit < least ? lines : best;
            least = fminf(least, misfit);
        }
    }
    return best;
}

static GwGuess guess(const Unknown *unknown, GUnicodeScript script, const Lines *lines)
{
    Candidate ranked[N_CANDIDATES];
    clear_candidates(ranked);
    for (int rank = 0; rank < N_CANDIDATES; rank++)
        consider(ranked, (Candidate){unknown->candidates[rank].template,
                                     judge(unknown, rank, script, lines)});
    GwGuess result = {};
    float odds = expf((unknown->candidates[0].misfit - HOPELESS_MISFIT) / (2 * MISFIT_UNIT));
    for (int rank = 0; rank < N_CANDIDATES && ranked[rank].template != nullptr; rank++) {
        odds += expf((ranked[0].misfit - ranked[rank].misfit) / MISFIT_UNIT);
        if (rank < GW_N_GUESSES)
            result.characters[rank] = ranked[rank].template->character;
    }
    result.confidence = 1 / odds;
    return result;
}

bool gw_recognise_row(GwRecogniser *recogniser, const GPtrArray *row, GwGuess *guesses,
                      GError **error)
{
    g_autofree Unknown *unknowns = g_new(Unknown, row->len);
    for (guint i = 0; i < row->len; i++) {
        unknowns[i].box = gw_outline_bounds(row->pdata[i]);
        gw_measure_postures(row->pdata[i], unknowns[i].postures);
        clear_candidates(unknowns[i].candidates);
    }
    if (!match_shapes(recogniser, ALPHABETS, unknowns, row->len, error) ||
        (fits_poorly(unknowns, row->len) &&
         !match_shapes(recogniser, IDEOGRAPHS, unknowns, row->len, error)))
        return false;
    GUnicodeScript script = choose_script(unknowns, row->len);
    Lines lines = choose_lines(unknowns, row->len, script);
    for (guint i = 0; i < row->len; i++)
        guesses[i] = guess(&unknowns[i], script, row->len > 1 ? &lines : nullptr);
    return true;
}
