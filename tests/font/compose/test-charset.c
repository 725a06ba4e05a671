#include "charset.h"

static bool holds(const GString *text, const char *wanted)
{
    g_autoptr(GArray) characters = gw_characters_parse(text->str);
    g_autoptr(GHashTable) held = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < characters->len; i++)
        g_hash_table_add(held, GUINT_TO_POINTER(g_array_index(characters, gunichar, i)));
    for (const char *c = wanted; *c != '\0'; c = g_utf8_next_char(c))
        if (!g_hash_table_contains(held, GUINT_TO_POINTER(g_utf8_get_char(c))))
            return false;
    return true;
}

static void test_latin()
{
    g_autoptr(GString) text = g_string_new(nullptr);
    g_assert_true(gw_charset_append("latin", text));
    g_autoptr(GArray) characters = gw_characters_parse(text->str);
    g_assert_cmpuint(characters->len, >=, 320);
    g_assert_true(holds(text, "\u00a0−–—„“”‚‘’«»€£¥ẞıȷłđșțŵẃ\u0300\u0301\u0308\u030c\u0326\u0328"));
}

static void test_languages()
{
    static const struct {
        const char *tag, *has, *lacks;
    } cases[] = {
        {"pl", "Az9,ąŁż„”", "č"},  {"cs", "ěŘůď„“", "ł"},     {"el", "Ωςΐ«»", "ж"},
        {"uk", "ҐєЇ№\u02bc", "ђ"}, {"vi", "ưĐếỵ\u0300", "ñ"}, {"pt-BR", "ãçõº", "ß"},
        {"PT_br", "ãçõ", "ß"},     {"es-419", "ñ¿¡", "ç"},    {"sr", "Ђћ", "č"},
        {"sr-Latn", "čĐ", "ћ"},    {"zh", "国，。", "國"},    {"zh-Hant", "國", "国"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(nullptr);
        g_test_message("%s", cases[i].tag);
        g_assert_true(gw_language_append(cases[i].tag, text));
        g_assert_true(holds(text, cases[i].has));
        g_assert_false(holds(text, cases[i].lacks));
    }
}

static void test_unknown_languages()
{
    const char *tags[] = {"", "xx", "polish", "pl-", "p", "pl\n", "und-zsye", "pl-Cyrl", "é"};
    for (gsize i = 0; i < G_N_ELEMENTS(tags); i++) {
        g_autoptr(GString) text = g_string_new(nullptr);
        g_assert_false(gw_language_append(tags[i], text));
        g_assert_cmpuint(text->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/charset/latin", test_latin);
    g_test_add_func("/charset/languages", test_languages);
    g_test_add_func("/charset/unknown-languages", test_unknown_languages);
    return g_test_run();
}
