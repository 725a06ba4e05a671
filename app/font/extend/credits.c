#include "credits.h"

#include "face-private.h"

#include <hb-ot.h>

/* The wording that the licence's authors ask for, so it is not translated. */
#define OFL_NOTICE                                                                                 \
    "This Font Software is licensed under the SIL Open Font License, Version 1.1. This license "   \
    "is available with a FAQ at: https://openfontlicense.org"
#define OFL_URL "https://openfontlicense.org"

/* "with Reserved Font Names 'A' and 'B'", or "'A' is a Reserved Font Name". */
#define RESERVATION                                                                                \
    "(?|with\\s+(?:the\\s+)?reserved\\s+font\\s+name(?:s|\\(s\\))?([^.()\\r\\n]+)"                 \
    "|([^.()\\r\\n]{1,100})\\s(?:is\\s+a|are)\\s+reserved\\s+font\\s+name)"
#define BETWEEN_NAMES "[\"'“”‘’«»<>,:;]|\\b(?:and|or)\\b"

GwCredits *gw_credits_new_open()
{
    GwCredits credits = {.licence = g_strdup(OFL_NOTICE), .licence_url = g_strdup(OFL_URL)};
    return g_memdup2(&credits, sizeof credits);
}

static char *read_name_in(hb_face_t *face, hb_ot_name_id_t id, hb_language_t language)
{
    unsigned size = hb_ot_name_get_utf8(face, id, language, nullptr, nullptr) + 1;
    g_autofree char *text = g_malloc0(size);
    hb_ot_name_get_utf8(face, id, language, &size, text);
    return *g_strstrip(text) != '\0' ? g_utf8_make_valid(text, -1) : nullptr;
}

/* In English if it can be had, and else in any language. */
static char *read_name(hb_face_t *face, hb_ot_name_id_t id)
{
    char *text = read_name_in(face, id, hb_language_from_string("en", -1));
    unsigned count = 0;
    const hb_ot_name_entry_t *entries = hb_ot_name_list_names(face, &count);
    for (unsigned i = 0; text == nullptr && i < count; i++)
        if (entries[i].name_id == id)
            text = read_name_in(face, id, entries[i].language);
    return text;
}

GwCredits *gw_face_read_credits(GwFace *face)
{
    GwCredits credits = {
        read_name(face->hb, HB_OT_NAME_ID_DESIGNER), read_name(face->hb, HB_OT_NAME_ID_COPYRIGHT),
        read_name(face->hb, HB_OT_NAME_ID_LICENSE), read_name(face->hb, HB_OT_NAME_ID_LICENSE_URL)};
    return g_memdup2(&credits, sizeof credits);
}

void gw_credits_free(GwCredits *credits)
{
    g_free(credits->designer);
    g_free(credits->copyright);
    g_free(credits->licence);
    g_free(credits->licence_url);
    g_free(credits);
}

/* Case, spaces and punctuation do not make a name another one. */
static char *fold_name(const char *name)
{
    GString *folded = g_string_new(nullptr);
    for (const char *c = name; *c != '\0'; c = g_utf8_next_char(c))
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(folded, g_unichar_tolower(g_utf8_get_char(c)));
    return g_string_free(folded, false);
}

static char *find_reserved_name(const char *terms, const char *folded_family)
{
    g_autoptr(GRegex) reservation = g_regex_new(RESERVATION, G_REGEX_CASELESS, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    for (g_regex_match(reservation, terms, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr)) {
        g_autofree char *list = g_match_info_fetch(match, 1);
        g_auto(GStrv) names = g_regex_split_simple(BETWEEN_NAMES, list, 0, 0);
        for (char **name = names; *name != nullptr; name++) {
            g_autofree char *folded = fold_name(*name);
            if (strlen(folded) > 1 && strstr(folded_family, folded) != nullptr)
                return g_strstrip(g_strdup(*name));
        }
    }
    return nullptr;
}

char *gw_credits_find_reserved_name(const GwCredits *credits, const char *family)
{
    g_autofree char *folded = fold_name(family);
    g_autofree char *terms = g_strconcat(credits->copyright != nullptr ? credits->copyright : "",
                                         "\n", credits->licence, nullptr);
    return find_reserved_name(terms, folded);
}
