#include "charset.h"

#include <glib/gi18n-lib.h>

const GwCharset gw_charsets[GW_N_CHARSETS] = {
    {"ascii", N_("Basic Latin")}, {"latin", N_("Extended Latin")},
    {"greek", N_("Greek")},       {"cyrillic", N_("Cyrillic")},
    {"kana", N_("Kana")},         {"hangul", N_("Hangul")},
    {"hanzi", N_("Hanzi")},
};

/* Either Unicode code points, or rows of a national standard, which lists the commonest
 * characters first. */
static const struct {
    const char *name;
    gunichar first, last;
    const char *encoding;
} ranges[] = {
    {"ascii", 0x20, 0x7e},           {"latin", 0x20, 0x7e},     {"latin", 0xa0, 0x17f},
    {"latin", 0x218, 0x21b},         {"latin", 0x2013, 0x2014}, {"latin", 0x2018, 0x201a},
    {"latin", 0x201c, 0x201e},       {"latin", 0x2020, 0x2022}, {"latin", 0x2026, 0x2026},
    {"latin", 0x2039, 0x203a},       {"latin", 0x20ac, 0x20ac}, {"latin", 0x2122, 0x2122},
    {"latin", 0x237, 0x237},         {"latin", 0x2c6, 0x2c7},   {"latin", 0x2d8, 0x2dd},
    {"latin", 0x300, 0x304},         {"latin", 0x306, 0x308},   {"latin", 0x30a, 0x30c},
    {"latin", 0x312, 0x312},         {"latin", 0x326, 0x328},   {"latin", 0x1e80, 0x1e85},
    {"latin", 0x1e9e, 0x1e9e},       {"latin", 0x1ef2, 0x1ef3}, {"latin", 0x2030, 0x2030},
    {"latin", 0x20b4, 0x20b4},       {"latin", 0x20b9, 0x20ba}, {"latin", 0x20bd, 0x20bd},
    {"latin", 0x2212, 0x2212},       {"greek", 0x386, 0x3ce},   {"cyrillic", 0x400, 0x45f},
    {"cyrillic", 0x490, 0x491},      {"kana", 0x3001, 0x3002},  {"kana", 0x300c, 0x300d},
    {"kana", 0x3041, 0x3096},        {"kana", 0x30a1, 0x30fc},  {"hangul", 0xb0, 0xc8, "EUC-KR"},
    {"hanzi", 0xb0, 0xd7, "GB2312"},
};

static void append_row(GString *characters, const char *encoding, gunichar row)
{
    for (int cell = 0xa1; cell <= 0xfe; cell++) {
        const char code[] = {(char) row, (char) cell};
        g_autofree char *text =
            g_convert(code, sizeof code, "UTF-8", encoding, nullptr, nullptr, nullptr);
        if (text != nullptr)
            g_string_append(characters, text);
    }
}

void gw_characters_append(GString *characters, gunichar character)
{
    /* A mark would join the letter before it. */
    if (g_unichar_ismark(character))
        g_string_append_c(characters, ' ');
    if (gw_character_is_drawable(character))
        g_string_append_unichar(characters, character);
}

bool gw_charset_append(const char *name, GString *characters)
{
    gsize before = characters->len;
    for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++) {
        if (g_ascii_strcasecmp(name, ranges[i].name) != 0)
            continue;
        for (gunichar code = ranges[i].first; code <= ranges[i].last; code++) {
            if (ranges[i].encoding != nullptr)
                append_row(characters, ranges[i].encoding, code);
            else
                gw_characters_append(characters, code);
        }
    }
    return characters->len > before;
}

bool gw_character_is_drawable(gunichar character)
{
    return g_unichar_isgraph(character) || g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR;
}

static int rank(gunichar character)
{
    return g_unichar_isalpha(character) ? 0 : g_unichar_isdigit(character) ? 1 : 2;
}

int gw_characters_compare(gunichar a, gunichar b)
{
    return rank(a) != rank(b) ? rank(a) - rank(b) : (int) a - (int) b;
}

static int compare_characters(gconstpointer a, gconstpointer b)
{
    return gw_characters_compare(*(const gunichar *) a, *(const gunichar *) b);
}

void gw_characters_sort(GArray *characters)
{
    g_array_sort(characters, compare_characters);
}

GArray *gw_characters_parse(const char *text)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
    GArray *characters = g_array_new(false, false, sizeof(gunichar));
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        /* Unlike NFC, this leaves alone characters with a twin, such as the ohm sign. */
        gunichar character = g_utf8_get_char(c), composed = 0;
        while (g_unichar_compose(character, g_utf8_get_char(g_utf8_next_char(c)), &composed)) {
            character = composed;
            c = g_utf8_next_char(c);
        }
        if (gw_character_is_drawable(character) &&
            g_hash_table_add(seen, GUINT_TO_POINTER(character)))
            g_array_append_val(characters, character);
    }
    gw_characters_sort(characters);
    return characters;
}
