#include "recognise.h"

#include "charset.h"
#include "diacritics.h"
#include "templates.h"

#define N_CANDIDATES 16

/* Misfits are in the units of gw_figure_unlikeness(). A match that is worse by this much is e times
 * less likely. */
#define MISFIT_UNIT 0.012f

/* At this misfit a shape is as likely to be no character at all. */
#define HOPELESS_MISFIT 0.24f

#define SIGN_MISFIT 0.012f
#define FOREIGN_MISFIT 0.025f

/* The most that a wrong size, and a wrong place in the row, may count against a character. */
#define SIZE_MISFIT 0.09f
#define PLACE_MISFIT 0.06f

/* So many letters of a row each suggest where its lines lie. */
#define MAX_SUGGESTERS 12
#define SUGGESTIONS_A_LETTER 3

/* A set is tried, and first drawn, only for a letter that has so far fitted worse than its
 * threshold. */
static const struct {
    const char *charsets[2];
    float threshold;
} sets[] = {
    {{"ascii"}, -1},
    {{"greek", "cyrillic"}, 0.06f},
    {{"kana"}, 0.12f},
    {{"hanzi"}, 0.15f},
};

struct GwRecogniser {
    GwSkeletons *skeletons;
    GArray *templates[G_N_ELEMENTS(sets)];
};

typedef struct {
    const GwTemplate *template;
    float misfit;
} Candidate;

typedef struct {
    GwBox box;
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
    for (gsize set = 0; set < G_N_ELEMENTS(sets); set++)
        g_clear_pointer(&recogniser->templates[set], g_array_unref);
    g_free(recogniser);
}

static const GArray *get_templates(GwRecogniser *recogniser, gsize set, GError **error)
{
    if (recogniser->templates[set] != NULL)
        return recogniser->templates[set];
    g_autoptr(GString) characters = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sets[set].charsets) && sets[set].charsets[i] != NULL; i++)
        gw_charset_append(sets[set].charsets[i], characters);
    g_autoptr(GArray) templates = g_array_new(FALSE, FALSE, sizeof(GwTemplate));
    if (!gw_templates_add(templates, characters->str, recogniser->skeletons, error))
        return NULL;
    return recogniser->templates[set] = g_steal_pointer(&templates);
}

/* Keeps @candidates in order, with the best of each character. */
static void consider(Candidate *candidates, Candidate candidate)
{
    int place = N_CANDIDATES - 1;
    if (candidate.misfit >= candidates[place].misfit)
        return;
    for (int i = 0; i < N_CANDIDATES && candidates[i].template != NULL; i++)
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
        candidates[i] = (Candidate){NULL, INFINITY};
}

static gboolean match_shape(GwRecogniser *recogniser, const GwOutline *outline, gboolean tries_all,
                            Unknown *unknown, GError **error)
{
    GwFigure postures[GW_N_POSTURES];
    gw_measure_postures(outline, postures);
    unknown->box = gw_outline_bounds(outline);
    clear_candidates(unknown->candidates);
    for (gsize set = 0; set < G_N_ELEMENTS(sets); set++) {
        gboolean is_at_hand = tries_all && recogniser->templates[set] != NULL;
        if (!is_at_hand && unknown->candidates[0].misfit <= sets[set].threshold)
            continue;
        const GArray *templates = get_templates(recogniser, set, error);
        if (templates == NULL)
            return FALSE;
        for (guint i = 0; i < templates->len; i++) {
            const GwTemplate *template = &g_array_index(templates, GwTemplate, i);
            consider(unknown->candidates,
                     (Candidate){template, gw_template_misfit(template, postures)});
        }
    }
    return TRUE;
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
    if (script_of(character) == G_UNICODE_SCRIPT_COMMON)
        return g_unichar_isdigit(character)        ? SIGN_MISFIT / 3
               : gw_is_among(character, "\\^_`{|}~") ? 2 * SIGN_MISFIT
                                                     : SIGN_MISFIT;
    return script_of(character) == script ? 0 : FOREIGN_MISFIT;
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
    if (lines == NULL)
        return misfit;
    /* The allowance keeps the thickness of a dash from mattering. */
    const float allowance = 150;
    float size = (gw_box_height(unknown->box) * lines->scale + allowance) /
                 (template->top - template->bottom + allowance);
    float rise = (unknown->box.bottom - lines->baseline) * lines->scale - template->bottom;
    return misfit + SIZE_MISFIT * saturate(logf(size), 0.35f) + PLACE_MISFIT * saturate(rise, 250);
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
    float least = judge_row(row, count, best, NULL) - 1.5f * FOREIGN_MISFIT;
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        float misfit = judge_row(row, count, others[i], NULL);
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
    GwGuess result = {0};
    float odds = expf((unknown->candidates[0].misfit - HOPELESS_MISFIT) / (2 * MISFIT_UNIT));
    for (int rank = 0; rank < N_CANDIDATES && ranked[rank].template != NULL; rank++) {
        odds += expf((ranked[0].misfit - ranked[rank].misfit) / MISFIT_UNIT);
        if (rank < GW_N_GUESSES)
            result.characters[rank] = ranked[rank].template->character;
    }
    result.confidence = 1 / odds;
    return result;
}

gboolean gw_recognise_row(GwRecogniser *recogniser, const GPtrArray *row, GwGuess *guesses,
                          GError **error)
{
    g_autofree Unknown *unknowns = g_new(Unknown, row->len);
    for (guint i = 0; i < row->len; i++)
        if (!match_shape(recogniser, row->pdata[i], FALSE, &unknowns[i], error))
            return FALSE;
    GUnicodeScript script = choose_script(unknowns, row->len);
    /* What fitted a Latin letter well may be its twin in the script of its neighbours. */
    for (guint i = 0; i < row->len && script != G_UNICODE_SCRIPT_LATIN; i++)
        if (!match_shape(recogniser, row->pdata[i], TRUE, &unknowns[i], error))
            return FALSE;
    Lines lines = choose_lines(unknowns, row->len, script);
    for (guint i = 0; i < row->len; i++)
        guesses[i] = guess(&unknowns[i], script, row->len > 1 ? &lines : NULL);
    return TRUE;
}
