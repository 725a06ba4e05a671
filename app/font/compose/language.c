#include "charset.h"

#include <fontconfig/fontconfig.h>

/* Every language gets these beside ASCII, as word processors put them in unasked. */
#define TYPOGRAPHY "\u00a0–—‘’“”…€"

/* What fontconfig's orthographies leave out: quotes, other punctuation, and money. */
static const struct {
    const char *languages, *signs;
} customs[] = {
    {" af bg bs cs da de dsb et hr hsb hu is lb lt lv mk nl pl ro sk sl sr uk be ru ", "„‚"},
    {" be bg br ca co cs da de el es et eu fi fr gl hr hu it kk ky lv mn nb nn no oc pl pt rm ro "
     "ru "
     "sk sl sq sr sv tg tr uk uz vi ",
     "«»"},
    {" cs da de fr rm sk sl ", "‹›"},
    {" ast es gl ", "¡¿"},
    {" ast ca es gl it pt ", "ªº"},
    {" ca oc ", "·"},
    {" de ", "ẞ§"},
    {" el ", "·\u037e\u0387"},
    {" be bg kk ky mk mn ru tg uk ", "№"},
    {" be uk ", "\u02bc"},
    {" cy en gd ", "£"},
    {" ru ", "₽"},
    {" tr ", "₺"},
    {" uk ", "₴"},
    {" vi ", "₫"},
    {" ja zh ", "\u3000、。「」『』（）！？，：；"},
    {" ja ", "・ー々〜¥"},
    {" zh ", "《》·¥"},
    {" ko ", "·₩"},
};

/* fontconfig tells these apart by territory, or by another language. */
static const struct {
    const char *tag, *orthography;
} aliases[] = {
    {"sr-latn", "hr"},    {"zh", "zh-cn"},         {"zh-hans", "zh-cn"},
    {"zh-hant", "zh-tw"}, {"zh-hant-tw", "zh-tw"}, {"zh-hant-hk", "zh-hk"},
};

/* A language of two or three letters, and perhaps a script and a territory. */
static bool is_well_formed(const char *tag)
{
    return g_regex_match_simple("^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?$", tag,
                                G_REGEX_DOLLAR_ENDONLY, 0) &&
           !g_str_has_prefix(tag, "und");
}

static const FcCharSet *find_orthography(const char *tag)
{
    for (gsize i = 0; i < G_N_ELEMENTS(aliases); i++)
        if (g_str_equal(tag, aliases[i].tag))
            return FcLangGetCharSet((const FcChar8 *) aliases[i].orthography);
    return FcLangGetCharSet((const FcChar8 *) tag);
}

static GString *list_orthography(const FcCharSet *orthography)
{
    GString *text = g_string_new(nullptr);
    FcChar32 page[FC_CHARSET_MAP_SIZE], next = 0;
    for (FcChar32 first = FcCharSetFirstPage(orthography, page, &next); first != FC_CHARSET_DONE;
         first = FcCharSetNextPage(orthography, page, &next))
        for (FcChar32 i = 0; i < 32 * FC_CHARSET_MAP_SIZE; i++)
            if (page[i / 32] >> (i % 32) & 1)
                gw_characters_append(text, first + i);
    return text;
}

/* fontconfig ignores a script in the tag, and would answer "uz-Cyrl" with Latin letters. */
static bool is_in_script(const char *letters, const char *subtag)
{
    if (subtag == nullptr || strlen(subtag) != 4 || g_str_has_prefix(subtag, "han"))
        return true;
    guint32 code = (guint32) g_ascii_toupper(subtag[0]) << 24 | (guint32) subtag[1] << 16 |
                   (guint32) subtag[2] << 8 | (guint32) subtag[3];
    for (const char *c = letters; *c != '\0'; c = g_utf8_next_char(c))
        if (g_unichar_get_script(g_utf8_get_char(c)) == g_unicode_script_from_iso15924(code))
            return true;
    return false;
}

bool gw_language_append(const char *tag, GString *characters)
{
    g_autofree char *plain = g_strdelimit(g_ascii_strdown(tag, -1), "_", '-');
    const FcCharSet *orthography = is_well_formed(plain) ? find_orthography(plain) : nullptr;
    if (orthography == nullptr)
        return false;
    g_autoptr(GString) letters = list_orthography(orthography);
    g_auto(GStrv) subtags = g_strsplit(plain, "-", 0);
    if (!is_in_script(letters->str, subtags[1]))
        return false;

    gw_charset_append("ascii", characters);
    g_string_append(characters, letters->str);
    g_string_append(characters, TYPOGRAPHY);
    g_autofree char *word = g_strdup_printf(" %s ", subtags[0]);
    for (gsize i = 0; i < G_N_ELEMENTS(customs); i++)
        if (strstr(customs[i].languages, word) != nullptr)
            g_string_append(characters, customs[i].signs);
    return true;
}
