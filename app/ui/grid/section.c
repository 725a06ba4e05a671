#include "section.h"

#include <glib/gi18n.h>

constexpr int OTHER_SCRIPTS = GW_N_SECTIONS - 1;

/* Fewer letters than this stand for themselves, unless they make up a whole word of a name. */
constexpr int SHORTEST_BEGINNING = 4;

/* Translators: each list that follows a heading holds more words that find it in a search. */
static const struct {
    const char *title, *synonyms;
    GUnicodeScript script;
} sections[] = {
    {N_("Capitals"), N_("Latin upper case uppercase")},
    {N_("Lower Case"), N_("Latin small lowercase")},
    {N_("Figures"), N_("digits numbers numerals")},
    {N_("Punctuation"), N_("spaces quotes")},
    {N_("Symbols"), N_("signs currency")},
    {N_("Accented Letters"), N_("Latin accents diacritics")},
    {N_("Other Latin Letters")},
    {N_("Accents"), N_("combining marks diacritics")},
    {N_("Greek"), nullptr, G_UNICODE_SCRIPT_GREEK},
    {N_("Cyrillic"), nullptr, G_UNICODE_SCRIPT_CYRILLIC},
    {N_("Armenian"), nullptr, G_UNICODE_SCRIPT_ARMENIAN},
    {N_("Georgian"), nullptr, G_UNICODE_SCRIPT_GEORGIAN},
    {N_("Hebrew"), nullptr, G_UNICODE_SCRIPT_HEBREW},
    {N_("Arabic"), nullptr, G_UNICODE_SCRIPT_ARABIC},
    {N_("Devanagari"), nullptr, G_UNICODE_SCRIPT_DEVANAGARI},
    {N_("Thai"), nullptr, G_UNICODE_SCRIPT_THAI},
    {N_("Hiragana"), N_("Japanese kana"), G_UNICODE_SCRIPT_HIRAGANA},
    {N_("Katakana"), N_("Japanese kana"), G_UNICODE_SCRIPT_KATAKANA},
    {N_("Hangul"), N_("Korean"), G_UNICODE_SCRIPT_HANGUL},
    {N_("Han"), N_("Chinese hanzi kanji CJK"), G_UNICODE_SCRIPT_HAN},
    {N_("Other Scripts")},
};

static GwSection section_of_latin(gunichar character)
{
    gunichar base = 0, mark = 0;
    if (character < 0x80)
        return g_unichar_isupper(character) ? GW_SECTION_CAPITALS : GW_SECTION_LOWER_CASE;
    return g_unichar_decompose(character, &base, &mark) && mark != 0 ? GW_SECTION_ACCENTED
                                                                     : GW_SECTION_OTHER_LATIN;
}

static GwSection section_of_shared(gunichar character)
{
    switch (g_unichar_type(character)) {
    case G_UNICODE_DECIMAL_NUMBER:
    case G_UNICODE_OTHER_NUMBER:
        return GW_SECTION_FIGURES;
    case G_UNICODE_CURRENCY_SYMBOL:
    case G_UNICODE_MATH_SYMBOL:
    case G_UNICODE_MODIFIER_SYMBOL:
    case G_UNICODE_OTHER_SYMBOL:
        return GW_SECTION_SYMBOLS;
    default:
        if (g_unichar_ismark(character))
            return GW_SECTION_ACCENTS;
        return g_unichar_ispunct(character) || g_unichar_isspace(character) ? GW_SECTION_PUNCTUATION
                                                                            : GW_SECTION_SYMBOLS;
    }
}

GwSection gw_section_of(gunichar character)
{
    GUnicodeScript script = g_unichar_get_script(character);
    if (script == G_UNICODE_SCRIPT_LATIN)
        return section_of_latin(character);
    if (script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_INHERITED ||
        script == G_UNICODE_SCRIPT_UNKNOWN)
        return section_of_shared(character);
    GwSection section = GW_SECTION_FIRST_SCRIPT;
    while (section < OTHER_SCRIPTS && sections[section].script != script)
        section++;
    return section;
}

const char *gw_section_get_title(GwSection section)
{
    static_assert(G_N_ELEMENTS(sections) == GW_N_SECTIONS);
    return _(sections[section].title);
}

static bool has_word(char **words, const char *typed)
{
    bool may_begin = g_utf8_strlen(typed, -1) >= SHORTEST_BEGINNING;
    for (char **word = words; *word != nullptr; word++)
        if (may_begin ? g_str_has_prefix(*word, typed) : g_str_equal(*word, typed))
            return true;
    return false;
}

bool gw_section_is_called(GwSection section, const char *text)
{
    const char *title = sections[section].title, *synonyms = sections[section].synonyms;
    g_autofree char *names = g_strjoin(" ", title, _(title), synonyms,
                                       synonyms != nullptr ? _(synonyms) : nullptr, nullptr);
    g_auto(GStrv) words = g_str_tokenize_and_fold(names, nullptr, nullptr);
    g_auto(GStrv) typed = g_str_tokenize_and_fold(text, nullptr, nullptr);
    for (char **word = typed; *word != nullptr; word++)
        if (!has_word(words, *word))
            return false;
    return *typed != nullptr;
}
