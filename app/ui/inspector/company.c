#include "company.h"

#include "offset.h"

typedef struct {
    GUnicodeScript script;
    const char *straight[2], *round[2]; /* for small letters, and for the rest; the best first */
} Controls;

/* The first serves for any other script. */
static const Controls controls[] = {
    {G_UNICODE_SCRIPT_LATIN, {"nнη", "HНΗ"}, {"oоο", "OОΟ"}},
    {G_UNICODE_SCRIPT_GREEK, {"ηn", "ΗH"}, {"οo", "ΟO"}},
    {G_UNICODE_SCRIPT_CYRILLIC, {"нn", "НH"}, {"оo", "ОO"}},
    {G_UNICODE_SCRIPT_HAN, {"", "国日"}, {"", "永人"}},
    {G_UNICODE_SCRIPT_HIRAGANA, {"", "に"}, {"", "の"}},
    {G_UNICODE_SCRIPT_KATAKANA, {"", "ロ"}, {"", "ノ"}},
    {G_UNICODE_SCRIPT_HANGUL, {"", "미"}, {"", "이"}},
};

static GwGlyph *find_first(const GPtrArray *glyphs, const char *characters, GwGlyph *otherwise)
{
    for (const char *at = characters; *at != '\0'; at = g_utf8_next_char(at)) {
        GwGlyph *glyph = gw_glyph_array_search(glyphs, g_utf8_get_char(at));
        if (glyph != nullptr && glyph->outline->len > 0)
            return glyph;
    }
    return otherwise;
}

GwNeighbours gw_find_neighbours(const GPtrArray *glyphs, GwGlyph *glyph)
{
    gunichar character = glyph->character;
    const Controls *found = &controls[0];
    for (gsize i = 1; i < G_N_ELEMENTS(controls); i++)
        if (controls[i].script == g_unichar_get_script(character))
            found = &controls[i];
    bool is_tall = g_unichar_isupper(character) || g_unichar_isdigit(character) ||
                   gw_character_is_full_width(character);
    return (GwNeighbours){find_first(glyphs, found->straight[is_tall], glyph),
                          find_first(glyphs, found->round[is_tall], glyph)};
}

GwFontLines gw_measure_company(const GPtrArray *glyphs, const GwGlyph *glyph)
{
    const GwGlyph *small = find_first(glyphs, "xzvхκn", nullptr);
    const GwGlyph *low = find_first(glyphs, "pqрρy", nullptr);
    const GwGlyph *straight = gw_find_neighbours(glyphs, (GwGlyph *) glyph).straight;
    g_autoptr(GwPath) path = gw_path_new_from_outline(straight->outline);
    return (GwFontLines){small != nullptr ? gw_outline_bounds(small->outline).top : 0,
                         low != nullptr ? gw_outline_bounds(low->outline).bottom : 0,
                         gw_measure_strokes(&path, 1).x};
}
