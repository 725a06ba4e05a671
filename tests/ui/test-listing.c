/* The glyph grid's sections, search and geometry, with no display. */
#include "query.h"
#include "state.h"
#include "tiling.h"

#include "charset.h"

static GwListing *list(const char *text)
{
    glong count = 0;
    g_autofree gunichar *characters = g_utf8_to_ucs4_fast(text, -1, &count);
    return gw_listing_new(characters, count);
}

static GwListing *list_charsets()
{
    g_autoptr(GString) text = g_string_new(nullptr);
    for (int i = 0; i < GW_N_CHARSETS; i++)
        gw_charset_append(gw_charsets[i].name, text);
    return list(text->str);
}

static void assert_lists(const GwListing *listing, const char *expected)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    for (int i = 0; i < gw_listing_length(listing); i++)
        g_string_append_unichar(text, gw_listing_get(listing, i));
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_sections()
{
    g_autoptr(GwListing) listing = list("永ア한あЖαẞ\u0301é€,7bBaAAℵა");
    assert_lists(listing, "ABab7,€ℵéẞ\u0301αЖაあア한永");
    g_assert_cmpint(gw_listing_count(listing, GW_SECTION_CAPITALS), ==, 2);
    g_assert_cmpstr(gw_section_get_title(gw_section_of(0x6C38)), ==, "Han");
    g_assert_cmpstr(gw_section_get_title(gw_section_of(0x0995)), ==, "Other Scripts");
    for (int i = 0; i < gw_listing_length(listing); i++)
        g_assert_cmpint(gw_listing_find(listing, gw_listing_get(listing, i)), ==, i);
    g_assert_cmpint(gw_listing_find(listing, 'C'), ==, GW_NOWHERE);
    g_assert_cmpint(gw_listing_find(listing, 0x05D0), ==, GW_NOWHERE);
}

static bool matches(gunichar character, gpointer query)
{
    return gw_query_matches(query, character);
}

static void assert_finds(const char *text, const char *found, const char *missing)
{
    g_autoptr(GwListing) all = list("AHabehn 12&+éαβあア永");
    g_autoptr(GwQuery) query = gw_query_new(text);
    g_autoptr(GwListing) results = gw_listing_filter(all, matches, query);
    assert_lists(results, found);
    g_autofree char *lacking = gw_query_list_missing(query, all);
    if (missing != nullptr)
        g_assert_cmpstr(lacking, ==, missing);
}

static void test_search()
{
    assert_finds(" ", "AHabehn12 &+éαβあア永", "");
    assert_finds("a", "a", "");
    assert_finds("ha", "ah", "");
    assert_finds("Hand 永远", "Han永", "d远");
    assert_finds("e\u0301", "é", "");
    assert_finds("<b>&", "b&", "<>");
    assert_finds("u+e9, U+6C38 U+00F1", "é永", "ñ");
    assert_finds("U+0020", " ", "");
    assert_finds("U+0061-0063", "ab", "c");
    assert_finds("U+FFFFFF U+D800 U+0", "", "");
    assert_finds("han", "永", nullptr);
    assert_finds("GREEK", "αβ", nullptr);
    assert_finds("kana", "あア", nullptr);
    assert_finds("lower case", "abehn", "cdfgijklmopqrstuvwxyz");
    assert_finds("cyri", "", nullptr);
}

static bool is_vowel(gunichar character, gpointer)
{
    return character == 'a' || character == 'e';
}

static void test_seek()
{
    g_autoptr(GwListing) listing = list("abcdef");
    g_assert_cmpint(gw_listing_seek(listing, GW_NOWHERE, 1, is_vowel, nullptr), ==, 0);
    g_assert_cmpint(gw_listing_seek(listing, GW_NOWHERE, -1, is_vowel, nullptr), ==, 4);
    g_assert_cmpint(gw_listing_seek(listing, 0, 1, is_vowel, nullptr), ==, 4);
    g_assert_cmpint(gw_listing_seek(listing, 4, 1, is_vowel, nullptr), ==, 0);
    g_autoptr(GwListing) empty = list("");
    g_assert_cmpint(gw_listing_seek(empty, GW_NOWHERE, 1, is_vowel, nullptr), ==, GW_NOWHERE);
}

static void test_tiling()
{
    g_autoptr(GwListing) listing = list_charsets();
    for (int width = 100; width < 1500; width += 337) {
        GwTiling tiling = gw_tiling_arrange(listing, width, 72, 92, 30);
        GwPlace last = {0, -100, 0, 0};
        for (int i = 0; i < gw_listing_length(listing); i++) {
            GwPlace place = gw_tiling_place_cell(&tiling, i);
            g_assert_cmpint(place.width, >=, 72);
            g_assert_cmpint(place.x + place.width, <=, width);
            if (place.y == last.y) {
                g_assert_cmpint(place.x, >, last.x + last.width);
            } else {
                g_assert_cmpint(place.y, >, last.y + last.height);
                g_assert_cmpint(gw_tiling_find_below(&tiling, last.y + last.height), ==, i);
                g_assert_cmpint(gw_tiling_find_below(&tiling, place.y + place.height - 1), ==, i);
            }
            last = place;
        }
        g_assert_cmpint(gw_tiling_get_height(&tiling), >, last.y + last.height);
    }
}

static void test_moves()
{
    /* ABC, DE, abc, d. */
    g_autoptr(GwListing) listing = list("ABCDEabcd");
    GwTiling tiling = gw_tiling_arrange(listing, 260, 72, 92, 30);
    g_assert_cmpint(tiling.columns, ==, 3);
    g_assert_cmpint(gw_tiling_move(&tiling, 2, 1), ==, 4);
    g_assert_cmpint(gw_tiling_move(&tiling, 2, 2), ==, 7);
    g_assert_cmpint(gw_tiling_move(&tiling, 6, -1), ==, 4);
    g_assert_cmpint(gw_tiling_move(&tiling, 1, 99), ==, 8);
    g_assert_cmpint(gw_tiling_move(&tiling, 7, -99), ==, 2);
}

static void test_description()
{
    g_autoptr(GwGlyph) glyph = gw_glyph_new('g', GW_ORIGIN_GENERATED, gw_outline_new(), 500);
    glyph->marks = GW_MARK_LOCKED;
    g_autofree char *locked = gw_state_describe('g', glyph);
    g_assert_cmpstr(locked, ==, "g  U+0067\nGenerated by the model\nLocked against changes");
    g_autofree char *waiting = gw_state_describe(0x301, nullptr);
    g_assert_cmpstr(waiting, ==, "◌\u0301  U+0301\nNot drawn yet");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/listing/sections", test_sections);
    g_test_add_func("/listing/search", test_search);
    g_test_add_func("/listing/seek", test_seek);
    g_test_add_func("/listing/tiling", test_tiling);
    g_test_add_func("/listing/moves", test_moves);
    g_test_add_func("/listing/description", test_description);
    return g_test_run();
}
