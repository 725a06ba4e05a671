#include "query.h"

#include "charset.h"

#define CODES "U\\+([0-9A-F]{1,6})(?:(?:-|–|\\.\\.)(?:U\\+)?([0-9A-F]{1,6}))?[,;]?"
constexpr int HEXADECIMAL = 16;

typedef struct {
    gunichar first, last;
} Range;

struct GwQuery {
    bool is_empty;
    guint32 sections;       /* a bit for each */
    GHashTable *characters; /* a set */
    GArray *ranges;
};

static guint32 find_sections(const char *text)
{
    static_assert(GW_N_SECTIONS <= 32);
    guint32 sections = 0;
    for (GwSection section = 0; section < GW_N_SECTIONS; section++)
        if (gw_section_is_called(section, text))
            sections |= 1U << section;
    return sections;
}

static gunichar read_code(const GMatchInfo *match, int index)
{
    g_autofree char *digits = g_match_info_fetch(match, index);
    return (gunichar) g_ascii_strtoull(digits, nullptr, HEXADECIMAL);
}

static gboolean take_codes(const GMatchInfo *match, GString *, gpointer data)
{
    GwQuery *query = data;
    gunichar first = read_code(match, 1);
    if (g_match_info_get_match_count(match) > 2)
        g_array_append_vals(query->ranges, &(Range){first, read_code(match, 2)}, 1);
    else
        g_hash_table_add(query->characters, GUINT_TO_POINTER(first));
    return false;
}

static void take_characters(GwQuery *query, const char *text)
{
    g_autoptr(GRegex) codes = g_regex_new(CODES, G_REGEX_CASELESS, 0, nullptr);
    g_autofree char *rest = g_regex_replace_eval(codes, text, -1, 0, 0, take_codes, query, nullptr);
    g_autoptr(GArray) typed = gw_characters_parse(rest != nullptr ? rest : text);
    for (guint i = 0; i < typed->len; i++)
        if (g_array_index(typed, gunichar, i) != ' ')
            g_hash_table_add(query->characters,
                             GUINT_TO_POINTER(g_array_index(typed, gunichar, i)));
}

GwQuery *gw_query_new(const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    GwQuery *query = g_new0(GwQuery, 1);
    query->is_empty = *trimmed == '\0';
    query->characters = g_hash_table_new(nullptr, nullptr);
    query->ranges = g_array_new(false, false, sizeof(Range));
    query->sections = find_sections(trimmed);
    if (query->sections == 0)
        take_characters(query, trimmed);
    return query;
}

void gw_query_free(GwQuery *query)
{
    g_hash_table_unref(query->characters);
    g_array_unref(query->ranges);
    g_free(query);
}

bool gw_query_matches(const GwQuery *query, gunichar character)
{
    if (query->is_empty)
        return true;
    if (query->sections != 0)
        return (query->sections >> gw_section_of(character) & 1) != 0;
    for (guint i = 0; i < query->ranges->len; i++) {
        Range range = g_array_index(query->ranges, Range, i);
        if (character >= range.first && character <= range.last)
            return true;
    }
    return g_hash_table_contains(query->characters, GUINT_TO_POINTER(character));
}

static GArray *list_candidates(const GwQuery *query)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    g_autoptr(GList) typed = g_hash_table_get_keys(query->characters);
    for (const GList *item = typed; item != nullptr; item = item->next)
        gw_characters_append(text, GPOINTER_TO_UINT(item->data));
    if (query->sections != 0 || query->ranges->len > 0)
        for (int i = 0; i < GW_N_CHARSETS; i++)
            gw_charset_append(gw_charsets[i].name, text);
    return gw_characters_parse(text->str);
}

char *gw_query_list_missing(const GwQuery *query, const GwListing *listing)
{
    g_autoptr(GArray) candidates = list_candidates(query);
    GString *missing = g_string_new(nullptr);
    for (guint i = 0; i < candidates->len; i++) {
        gunichar character = g_array_index(candidates, gunichar, i);
        if (gw_query_matches(query, character) && gw_listing_find(listing, character) == GW_NOWHERE)
            gw_characters_append(missing, character);
    }
    return g_string_free(missing, false);
}
