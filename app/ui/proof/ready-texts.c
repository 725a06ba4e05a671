#include "ready-texts.h"

#include "charset.h"

#include <string.h>

constexpr int FALLBACK_LENGTH = 14;

static const struct {
    GwTextKind kind;
    const char *line;
} lines[] = {
    {GW_TEXT_PANGRAM, "天地玄黄，宇宙洪荒。日月星辰，山川草木。"},
    {GW_TEXT_PANGRAM, "키스의 고유조건은 입술끼리 만나야 하고 특별한 기술은 필요치 않다."},
    {GW_TEXT_PANGRAM, "とりなくこえす ゆめさませ みよあけわたる ひんかしを"},
    {GW_TEXT_PANGRAM, "Sphinx of black quartz, judge my vow"},
    {GW_TEXT_PANGRAM, "PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS"},
    {GW_TEXT_PANGRAM, "Zwölf Boxkämpfer jagen Viktor quer über den großen Sylter Deich."},
    {GW_TEXT_PANGRAM, "Pchnąć w tę łódź jeża lub ośm skrzyń fig."},
    {GW_TEXT_PANGRAM, "Γαζίες και μυρτιές δεν θα βρω πια στο χρυσαφί ξέφωτο."},
    {GW_TEXT_PANGRAM, "В чащах юга жил бы цитрус? Да, но фальшивый экземпляр!"},
    {GW_TEXT_KEY_WORDS, "Hamburgefonstiv"},
    {GW_TEXT_KEY_WORDS, "HAMBURGEFONSTIV"},
    {GW_TEXT_KEY_WORDS, "Ηλιοβασίλεμα ΑΛΦΑΒΗΤΟ"},
    {GW_TEXT_KEY_WORDS, "Нобельфайк НОБЕЛЬФАЙК"},
    {GW_TEXT_KEY_WORDS, "永东国酬爱郁灵鹰袋"},
    {GW_TEXT_KEY_WORDS, "あなふのを アカサタナ"},
    {GW_TEXT_KEY_WORDS, "마음 빛 글꼴 한를"},
    {GW_TEXT_SPACING, "nnonoo nnannennsnntnnvnnrnnfnngnn"},
    {GW_TEXT_SPACING, "HHOHOO HHAHHEHHSHHTHHVHHRHHLHH"},
    {GW_TEXT_SPACING, "ηηοηοο ηηαηηεηηλη ΗΗΟΗΟΟ ΗΗΔΗΗΣΗΗ"},
    {GW_TEXT_SPACING, "нноноо ннаннжннлнн ННОНОО ННДННУНН"},
    {GW_TEXT_SPACING, "国国一国国小国国人国国口国国"},
    {GW_TEXT_KERNING, "AVATAR WAYLAY LT LY PA FA"},
    {GW_TEXT_KERNING, "To Ty Te Vo Wa Yo av ov rn ko"},
    {GW_TEXT_KERNING, "P. F, T. V, r. y, L' \"A\""},
    {GW_TEXT_KERNING, "ΑΥ ΓΑ ΤΑ ΛΥ Το Γο Ρ."},
    {GW_TEXT_KERNING, "ГА ТА АУ УД Го То Уд Р."},
    {GW_TEXT_FIGURES, "0123456789"},
    {GW_TEXT_FIGURES, "$19.75 (48%) 10:30 +1,024 7/11 #36"},
};

static bool can_spell(const GwGlyphSet *set, const char *line)
{
    for (; *line != '\0'; line = g_utf8_next_char(line)) {
        char spelt[8] = {};
        gunichar character = g_utf8_get_char(line);
        g_unichar_to_utf8(character, spelt);
        if (character != ' ' && gw_glyph_array_search(set->glyphs, character) == nullptr &&
            strstr(set->characters, spelt) == nullptr)
            return false;
    }
    return true;
}

static char *list_first_characters(const GwGlyphSet *set)
{
    GString *text = g_string_new(nullptr);
    g_autoptr(GArray) characters = gw_characters_parse(set->characters);
    for (guint i = 0; i < set->glyphs->len && i < FALLBACK_LENGTH; i++)
        g_array_append_val(characters, ((GwGlyph *) set->glyphs->pdata[i])->character);
    for (guint i = 0, count = 0; i < characters->len && count < FALLBACK_LENGTH; i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        if (g_unichar_isgraph(character) && g_utf8_strchr(text->str, -1, character) == nullptr) {
            gw_characters_append(text, character);
            count++;
        }
    }
    return g_string_free(text, false);
}

char *gw_ready_text_new(const GwGlyphSet *set, GwTextKind kind)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (kind == GW_TEXT_LINE && can_spell(set, lines[i].line))
            return g_strdup(lines[i].line);
        if (kind == lines[i].kind && can_spell(set, lines[i].line))
            g_string_append_printf(text, text->len > 0 ? "\n%s" : "%s", lines[i].line);
    }
    return kind == GW_TEXT_LINE ? list_first_characters(set) : g_strdup(text->str);
}
