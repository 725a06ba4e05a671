#include "characters.h"

const char *gw_charset_get_members(guint charset)
{
    static char *members[GW_N_CHARSETS];
    if (g_once_init_enter(&members[charset])) {
        GString *text = g_string_new(nullptr);
        gw_charset_append(gw_charsets[charset].name, text);
        g_once_init_leave(&members[charset], g_string_free(text, false));
    }
    return members[charset];
}

static GHashTable *index_characters(const char *text)
{
    GHashTable *index = g_hash_table_new(nullptr, nullptr);
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c))
        g_hash_table_add(index, GUINT_TO_POINTER(g_utf8_get_char(c)));
    return index;
}

static bool has(GHashTable *index, const char *character)
{
    return g_hash_table_contains(index, GUINT_TO_POINTER(g_utf8_get_char(character)));
}

guint gw_characters_find_charsets(const char *characters)
{
    g_autoptr(GHashTable) asked = index_characters(characters);
    guint found = 0;
    for (guint i = 0; i < GW_N_CHARSETS; i++) {
        const char *member = gw_charset_get_members(i);
        while (*member != '\0' && has(asked, member))
            member = g_utf8_next_char(member);
        found |= *member == '\0' ? 1U << i : 0;
    }
    return found;
}

char *gw_characters_join(const char *characters, const char *text)
{
    g_autoptr(GHashTable) asked = index_characters(characters);
    g_autoptr(GArray) wanted = gw_characters_parse(text);
    GString *joined = g_string_new(characters);
    for (guint i = 0; i < wanted->len; i++) {
        gunichar character = g_array_index(wanted, gunichar, i);
        if (!g_hash_table_contains(asked, GUINT_TO_POINTER(character)))
            gw_characters_append(joined, character);
    }
    return g_string_free(joined, false);
}

char *gw_characters_drop_charset(const char *characters, guint charset)
{
    guint others = gw_characters_find_charsets(characters) & ~(1U << charset);
    g_autoptr(GString) members_of_others = g_string_new(nullptr);
    for (guint i = 0; i < GW_N_CHARSETS; i++)
        g_string_append(members_of_others, others & 1U << i ? gw_charset_get_members(i) : "");
    g_autoptr(GHashTable) spared = index_characters(members_of_others->str);
    g_autoptr(GHashTable) dropped = index_characters(gw_charset_get_members(charset));
    GString *left = g_string_new(nullptr);
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        if (!has(dropped, c) || has(spared, c))
            g_string_append_unichar(left, g_utf8_get_char(c));
    }
    return g_string_free(left, false);
}
