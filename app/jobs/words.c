#include "words.h"

constexpr gunichar TYPOGRAPHIC_APOSTROPHE = 0x2019;

static const struct {
    GwWordRoles role;
    const char *words;
} roles[] = {
    {GW_WORD_QUALIFIER, " very extra ultra semi slightly high low "},
    {GW_WORD_NEGATION, " not no non without "},
    {GW_WORD_SKIPPED, " a an any too so very "},
    {GW_WORD_LINK, " and but yet though with that which is are "},
    {GW_WORD_CHOICE, " or nor "},
    {GW_WORD_FILLER,
     " the for of in on at to by as from like it its it's this be has have i me my "
     "we our some something more most quite rather want need make please font fonts "
     "typeface letters style look looks feel feels "},
};

bool gw_character_is_separator(gunichar character)
{
    return character != 0 && g_utf8_strchr(",;，、；\n\r\u2028\u2029", -1, character) != nullptr;
}

GStrv gw_split_terms(const char *text)
{
    g_autoptr(GStrvBuilder) terms = g_strv_builder_new();
    while (*text != '\0') {
        const char *start = nullptr, *end = nullptr;
        for (; *text != '\0' && !gw_character_is_separator(g_utf8_get_char(text));
             text = g_utf8_next_char(text)) {
            if (g_unichar_isspace(g_utf8_get_char(text)))
                continue;
            start = start != nullptr ? start : text;
            end = g_utf8_next_char(text);
        }
        if (start != nullptr) {
            g_autofree char *term = g_strndup(start, end - start);
            g_strv_builder_add(terms, term);
        }
        if (*text != '\0')
            text = g_utf8_next_char(text);
    }
    return g_strv_builder_end(terms);
}

char *gw_fold_words(const char *text)
{
    /* Folding the case can take a composed letter apart again. */
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    g_autofree char *lower = g_utf8_casefold(plain, -1);
    g_autofree char *folded = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKC);
    GString *words = g_string_new(nullptr);
    bool is_inside = false;
    for (const char *c = folded; *c != '\0'; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        /* A mark after anything else, such as an emoji, starts no word. */
        if (g_unichar_isalnum(character) || (is_inside && g_unichar_ismark(character))) {
            if (!is_inside && words->len > 0)
                g_string_append_c(words, ' ');
            g_string_append_unichar(words, character);
            is_inside = true;
        } else if (is_inside && (character == '\'' || character == TYPOGRAPHIC_APOSTROPHE) &&
                   g_unichar_isalnum(g_utf8_get_char(g_utf8_next_char(c)))) {
            g_string_append_c(words, '\'');
        } else {
            is_inside = false;
        }
    }
    return g_string_free(words, false);
}

GStrv gw_split_words(const char *text)
{
    g_autofree char *folded = gw_fold_words(text);
    return g_strsplit(folded, " ", -1);
}

GwWordRoles gw_word_get_roles(const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", nullptr);
    GwWordRoles found = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        if (strstr(roles[i].words, spaced) != nullptr)
            found |= roles[i].role;
    return found;
}
