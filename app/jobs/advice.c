#include "advice.h"

#include "engine-models.h"
#include "impressions.h"
#include "words.h"

#include <glib/gi18n-lib.h>

#define NEAREST_SHOWN 3

/* The longest that a known impression is, as in "art deco". */
#define MAX_IMPRESSION_WORDS 3

static GwImpressions *open_impressions(GError **error)
{
    g_autofree char *path = gw_weights_locate(GW_IMPRESSIONS_WEIGHTS);
    return gw_impressions_open(path, error);
}

/* How many of @words, from the first on, name one impression. */
static int count_known(const GwImpressions *impressions, char **words)
{
    g_autoptr(GString) phrase = g_string_new(NULL);
    int known = 0;
    for (int i = 0; i < MAX_IMPRESSION_WORDS && words[i] != NULL; i++) {
        g_string_append_printf(phrase, "%s%s", i > 0 ? " " : "", words[i]);
        if (gw_impressions_lookup(impressions, phrase->str) != NULL)
            known = i + 1;
    }
    return known;
}

static void add_unknown_words(const GwImpressions *impressions, const char *sentence,
                              GPtrArray *unknown)
{
    g_auto(GStrv) words = gw_split_words(sentence);
    for (char **word = words; *word != NULL;) {
        int known = count_known(impressions, word);
        if (known == 0 && gw_word_get_roles(*word) == 0 &&
            !g_ptr_array_find_with_equal_func(unknown, *word, g_str_equal, NULL))
            g_ptr_array_add(unknown, g_strdup(*word));
        word += MAX(known, 1);
    }
}

static char *name_nearest(const GwImpressions *impressions, const GwStates *states)
{
    g_autoptr(GArray) nearest = gw_impressions_nearest(impressions, states, NEAREST_SHOWN);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < nearest->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               g_array_index(nearest, GwLikeness, i).impression);
    return g_string_free(names, nearest->len == 0);
}

static void free_advice(gpointer data)
{
    g_autofree GwAdvice *advice = data;
    g_free(advice->word);
    g_free(advice->nearest);
}

GPtrArray *gw_advise(GwEngine *engine, const char *keywords, const char *avoided,
                     GCancellable *cancellable, GError **error)
{
    g_autoptr(GwPrompt) prompt = gw_prompt_parse(keywords, avoided, error);
    if (prompt == NULL || !gw_engine_set_prompt(engine, prompt, cancellable, error))
        return NULL;
    g_autoptr(GwImpressions) impressions = open_impressions(error);
    if (impressions == NULL)
        return NULL;
    g_autoptr(GPtrArray) unknown = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    add_unknown_words(impressions, prompt->wanted, unknown);
    add_unknown_words(impressions, prompt->avoided, unknown);
    g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(free_advice);
    if (unknown->len == 0)
        return g_steal_pointer(&list);

    g_autoptr(GPtrArray) states =
        gw_engine_encode(engine, (const char *const *) unknown->pdata, cancellable, error);
    if (states == NULL)
        return NULL;
    const GwWordPiece *wordpiece = gw_engine_get_wordpiece(engine, NULL);
    for (guint i = 0; i < unknown->len; i++) {
        GwAdvice advice = {g_strdup(unknown->pdata[i])};
        if (!gw_wordpiece_has_unknown(wordpiece, advice.word))
            advice.nearest = name_nearest(impressions, states->pdata[i]);
        g_ptr_array_add(list, g_memdup2(&advice, sizeof advice));
    }
    return g_steal_pointer(&list);
}

char *gw_advice_describe(const GwAdvice *advice)
{
    if (advice->nearest != NULL)
        return g_strdup_printf(_("“%s” is nearest to %s."), advice->word, advice->nearest);
    return g_strdup_printf(_("“%s” means nothing to the model, which understands English."),
                           advice->word);
}

GPtrArray *gw_list_known_words(GError **error)
{
    g_autoptr(GwImpressions) impressions = open_impressions(error);
    if (impressions == NULL)
        return NULL;
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *word = gw_impressions_get_words(impressions); *word != NULL; word++)
        g_ptr_array_add(words, g_strdup(*word));
    return words;
}
