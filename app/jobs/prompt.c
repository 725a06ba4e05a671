#include "prompt.h"

#include "words.h"

#include <glib/gi18n-lib.h>

/* Far more than the longest prompt needs, and little enough to be parsed at once. */
constexpr int MAX_BYTES = 65536;

G_DEFINE_QUARK(gw - prompt - error - quark, gw_prompt_error)

/* Phrases are words with the qualifiers that precede them. */
static GPtrArray *phrases_new()
{
    return g_ptr_array_new_with_free_func(g_free);
}

static bool contains(GPtrArray *phrases, const char *phrase)
{
    return g_ptr_array_find_with_equal_func(phrases, phrase, g_str_equal, nullptr);
}

static bool plays(const char *word, GwWordRoles roles)
{
    return word != nullptr && (gw_word_get_roles(word) & roles) != 0;
}

/* Returns the word after the phrase. */
static char **read_phrase(char **word, GPtrArray *phrases)
{
    g_autoptr(GString) phrase = g_string_new(*word);
    for (;
         plays(*word, GW_WORD_QUALIFIER) && word[1] != nullptr && !plays(word[1], GW_WORD_NEGATION);
         word++)
        g_string_append_printf(phrase, " %s", word[1]);
    /* One too many is enough for the refusal, and keeps the search short. */
    if (phrases->len <= GW_MAX_PROMPT_TOKENS && !contains(phrases, phrase->str))
        g_ptr_array_add(phrases, g_strdup(phrase->str));
    return word + 1;
}

static char **skip(char **word, GwWordRoles roles)
{
    while (plays(*word, roles))
        word++;
    return word;
}

/* Reads "not too wide or italic" from its first word, and returns the word after it. */
static char **read_negation(char **word, GPtrArray *avoided)
{
    do {
        word = skip(word + 1, GW_WORD_SKIPPED | GW_WORD_NEGATION);
        if (*word != nullptr)
            word = read_phrase(word, avoided);
    } while (plays(*word, GW_WORD_CHOICE));
    return word;
}

static void read_text(const char *text, GPtrArray *plain, GPtrArray *avoided)
{
    g_auto(GStrv) words = gw_split_words(text);
    for (char **word = words; *word != nullptr;) {
        /* The "but" of "bold but not italic" goes with what it leads to. */
        char **after_links = skip(word, GW_WORD_LINK);
        if (plays(*after_links, GW_WORD_NEGATION))
            word = read_negation(after_links, avoided);
        else
            do
                word = read_phrase(word, plain);
            while (word < after_links);
    }
}

static bool check_text(const char *text, GError **error)
{
    if (strlen(text) > MAX_BYTES)
        return gw_prompt_check_length(G_MAXSIZE, error);
    if (g_utf8_validate(text, -1, nullptr))
        return true;
    g_set_error_literal(error, GW_PROMPT_ERROR, GW_PROMPT_ERROR_ENCODING,
                        _("The keywords are not UTF-8 text. Convert them, or type them again."));
    return false;
}

/* "high contrast" may be wanted and "low contrast" avoided, but not "contrast" itself. */
static bool check_conflicts(GPtrArray *wanted, GPtrArray *avoided, GError **error)
{
    for (guint i = 0; i < wanted->len; i++) {
        const char *phrase = wanted->pdata[i], *space = strrchr(phrase, ' ');
        const char *word = space != nullptr ? space + 1 : phrase;
        if (gw_word_get_roles(word) == 0 &&
            (contains(avoided, phrase) || contains(avoided, word))) {
            g_set_error(error, GW_PROMPT_ERROR, GW_PROMPT_ERROR_CONFLICT,
                        _("“%s” is both wanted and avoided. Leave out one of the two."), word);
            return false;
        }
    }
    return true;
}

static char *join(GPtrArray *phrases)
{
    g_ptr_array_add(phrases, nullptr);
    return g_strjoinv(" ", (char **) phrases->pdata);
}

GwPrompt *gw_prompt_parse(const char *keywords, const char *avoided, GError **error)
{
    if (!check_text(keywords, error) || !check_text(avoided, error))
        return nullptr;
    g_autoptr(GPtrArray) liked = phrases_new(), disliked = phrases_new();
    read_text(keywords, liked, disliked);
    if (liked->len + disliked->len == 0) {
        g_set_error_literal(error, GW_PROMPT_ERROR, GW_PROMPT_ERROR_EMPTY,
                            _("There are no keywords. Describe the font in a few English words, "
                              "such as “warm, rounded”."));
        return nullptr;
    }
    read_text(avoided, disliked, disliked);
    if (!gw_prompt_check_length(MAX(liked->len, disliked->len), error) ||
        !check_conflicts(liked, disliked, error))
        return nullptr;
    GwPrompt *prompt = g_new(GwPrompt, 1);
    *prompt = (GwPrompt){join(liked), join(disliked)};
    return prompt;
}

void gw_prompt_free(GwPrompt *prompt)
{
    g_free(prompt->wanted);
    g_free(prompt->avoided);
    g_free(prompt);
}

bool gw_prompt_check_length(gsize tokens, GError **error)
{
    if (tokens <= GW_MAX_PROMPT_TOKENS)
        return true;
    g_set_error(error, GW_PROMPT_ERROR, GW_PROMPT_ERROR_TOO_LONG,
                _("The keywords are too long: the model reads %d tokens, which are words or parts "
                  "of words. Use fewer."),
                GW_MAX_PROMPT_TOKENS);
    return false;
}
