#include "advice.h"

#include "engine-models.h"
#include "impressions.h"
#include "words.h"

#include <glib/gi18n-lib.h>

constexpr int NEAREST_SHOWN = 3;

static GwImpressions *open_impressions(GError **error)
{
    g_autofree char *path = gw_weights_locate(GW_IMPRESSIONS_WEIGHTS);
    return gw_impressions_open(path, error);
}

/* How many of @words, from the first on, name one impression, which @named is set to. */
static int count_known(const GwImpressions *impressions, char **words, const char **named)
{
    g_autoptr(GString) phrase = g_string_new(nullptr);
    int known = 0;
    for (int i = 0; i < GW_MAX_IMPRESSION_WORDS && words[i] != nullptr; i++) {
        g_string_append_printf(phrase, "%s%s", i > 0 ? " " : "", words[i]);
        const char *impression = gw_impressions_lookup(impressions, phrase->str);
        if (impression != nullptr) {
            known = i + 1;
            *named = impression;
        }
    }
    return known;
}

static void add_unknown_words(const GwImpressions *impressions, const char *sentence,
                              GPtrArray *unknown)
{
    g_auto(GStrv) words = gw_split_words(sentence);
    for (char **word = words; *word != nullptr;) {
        const char *named = nullptr;
        int known = count_known(impressions, word, &named);
        if (known == 0 && gw_word_get_roles(*word) == 0 &&
            !g_ptr_array_find_with_equal_func(unknown, *word, g_str_equal, nullptr))
            g_ptr_array_add(unknown, g_strdup(*word));
        word += MAX(known, 1);
    }
}

static char *name_nearest(const GwImpressions *impressions, const GwStates *states)
{
    g_autoptr(GArray) nearest = gw_impressions_nearest(impressions, states, NEAREST_SHOWN);
    GString *names = g_string_new(nullptr);
    for (guint i = 0; i < nearest->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               g_array_index(nearest, GwLikeness, i).impression);
    return g_string_free(names, nearest->len == 0);
}

static char *write_notice(char **meaningless)
{
    guint count = g_strv_length(meaningless);
    if (count == 0)
        return nullptr;
    /* Translators: what comes between two quoted words of a list. */
    g_autofree char *list = g_strjoinv(_("”, “"), meaningless);
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "“%s” means nothing to the model, which understands English.",
                    "“%s” mean nothing to the model, which understands English.", count),
        list);
}

/* @states has those of each of the @unknown words. */
static GwAdvice *advice_new(const GwImpressions *impressions, const GwWordPiece *wordpiece,
                            const GPtrArray *unknown, const GPtrArray *states)
{
    g_autoptr(GStrvBuilder) likenesses = g_strv_builder_new(), meaningless = g_strv_builder_new();
    for (guint i = 0; i < unknown->len; i++) {
        const char *word = unknown->pdata[i];
        g_autofree char *nearest = name_nearest(impressions, states->pdata[i]);
        if (nearest == nullptr || gw_wordpiece_has_unknown(wordpiece, word)) {
            g_strv_builder_add(meaningless, word);
        } else {
            g_autofree char *sentence = g_strdup_printf(_("“%s” is nearest to %s."), word, nearest);
            g_strv_builder_add(likenesses, sentence);
        }
    }
    GwAdvice *advice = g_new(GwAdvice, 1);
    *advice = (GwAdvice){g_strv_builder_end(likenesses), g_strv_builder_end(meaningless)};
    advice->notice = write_notice(advice->meaningless);
    return advice;
}

GwAdvice *gw_advise(GwEngine *engine, const char *keywords, const char *avoided,
                    GCancellable *cancellable, GError **error)
{
    g_autoptr(GwPrompt) prompt = gw_prompt_parse(keywords, avoided, error);
    if (prompt == nullptr || !gw_engine_set_prompt(engine, prompt, cancellable, error))
        return nullptr;
    g_autoptr(GwImpressions) impressions = open_impressions(error);
    if (impressions == nullptr)
        return nullptr;
    g_autoptr(GPtrArray) unknown = g_ptr_array_new_null_terminated(0, g_free, true),
                         states = nullptr;
    add_unknown_words(impressions, prompt->wanted, unknown);
    add_unknown_words(impressions, prompt->avoided, unknown);
    if (unknown->len > 0) {
        states = gw_engine_encode(engine, (const char *const *) unknown->pdata, cancellable, error);
        if (states == nullptr)
            return nullptr;
    }
    return advice_new(impressions, gw_engine_get_wordpiece(engine, nullptr), unknown, states);
}

void gw_advice_free(GwAdvice *advice)
{
    g_strfreev(advice->likenesses);
    g_strfreev(advice->meaningless);
    g_free(advice->notice);
    g_free(advice);
}

GStrv gw_list_named_impressions(const char *keywords, GError **error)
{
    g_autoptr(GwPrompt) prompt = gw_prompt_parse(keywords, "", error);
    g_autoptr(GwImpressions) impressions = prompt != nullptr ? open_impressions(error) : nullptr;
    if (impressions == nullptr)
        return nullptr;
    g_auto(GStrv) words = gw_split_words(prompt->wanted);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (char **word = words; *word != nullptr; word++) {
        const char *named = nullptr;
        count_known(impressions, word, &named);
        if (named != nullptr)
            g_strv_builder_add(names, named);
    }
    return g_strv_builder_end(names);
}

GPtrArray *gw_list_known_words(GError **error)
{
    g_autoptr(GwImpressions) impressions = open_impressions(error);
    if (impressions == nullptr)
        return nullptr;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *synonyms = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *word = gw_impressions_get_words(impressions); *word != nullptr;
         word++) {
        bool is_name = g_strcmp0(gw_impressions_lookup(impressions, *word), *word) == 0;
        g_ptr_array_add(is_name ? names : synonyms, g_strdup(*word));
    }
    g_ptr_array_extend_and_steal(names, synonyms);
    return names;
}
