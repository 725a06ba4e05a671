#include "diacritics.h"

constexpr gunichar DOTLESS_I = 0x131;
constexpr gunichar DOTLESS_J = 0x237;
constexpr gunichar MICRO_SIGN = 0xb5;
constexpr gunichar MIDDLE_DOT = 0xb7;

/* Unicode's combining classes. */
constexpr int CLASS_ATTACHED_BELOW = 202;
constexpr int CLASS_BELOW = 220;
constexpr int CLASS_ABOVE = 230;

typedef struct {
    gunichar mark, spacing;
    const char *hosts;
} Mark;

static const Mark marks[] = {
    {GW_GRAVE, '`', "èàòùѐÈÀÒÙ"},
    {GW_ACUTE, 0xb4, "éáóúćńśźѓÉÁÓÚ"},
    {GW_CIRCUMFLEX, 0x2c6, "êâôûÊÂÔÛ"},
    {0x303, 0x2dc, "ñãõÑÃÕ"},
    {0x304, 0xaf, "ēāōūĒĀŌŪ"},
    {0x306, 0x2d8, "ăğŭĂĞйЙ"},
    {GW_DOT_ABOVE, 0x2d9, "żėċiŻĖİ"},
    {GW_DIAERESIS, 0xa8, "öäüëёϋÖÄÜËЁ"},
    {GW_HOOK_ABOVE, 0, "ảẻỏủ"},
    {0x30a, 0x2da, "åůÅŮ"},
    {GW_DOUBLE_ACUTE, 0x2dd, "őűŐŰ"},
    {GW_CARON, 0x2c7, "šžčěňřŠŽČ"},
    {0x323, 0, "ạẹọụ"},
    {GW_COMMA_BELOW, 0, "șțņķļȘȚ"},
    {GW_CEDILLA, 0xb8, "çşÇŞ"},
    {GW_OGONEK, 0x2db, "ąęĄĘ"},
};

static Mark find_mark(gunichar mark)
{
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        if (marks[i].mark == mark)
            return marks[i];
    return (Mark){mark, 0, ""};
}

gunichar gw_mark_to_spacing(gunichar mark)
{
    return find_mark(mark).spacing;
}

const char *gw_mark_list_hosts(gunichar mark)
{
    return find_mark(mark).hosts;
}

gunichar gw_mark_from_spacing(gunichar accent)
{
    for (gsize i = 0; i < G_N_ELEMENTS(marks) && accent != 0; i++)
        if (marks[i].spacing == accent)
            return marks[i].mark;
    return 0;
}

bool gw_character_takes_marks(gunichar character)
{
    GUnicodeScript script = g_unichar_get_script(character);
    return (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_GREEK ||
            script == G_UNICODE_SCRIPT_CYRILLIC || character == MICRO_SIGN) &&
           (g_unichar_isupper(character) || g_unichar_islower(character)) &&
           !gw_character_is_full_width(character);
}

bool gw_character_is_accent(gunichar character)
{
    return character >= 0x300 && character <= 0x36f;
}

GwAnchorKind gw_mark_anchor_kind(gunichar mark)
{
    switch (g_unichar_combining_class(mark)) {
    case CLASS_ABOVE:
        return GW_ANCHOR_TOP;
    case CLASS_BELOW:
        return GW_ANCHOR_BOTTOM;
    case CLASS_ATTACHED_BELOW:
        return mark == GW_CEDILLA ? GW_ANCHOR_BOTTOM : GW_ANCHOR_OGONEK;
    default:
        return GW_N_ANCHORS;
    }
}

static GwAccenting follow_custom(gunichar base, gunichar mark)
{
    bool is_above = gw_mark_anchor_kind(mark) == GW_ANCHOR_TOP;
    if (is_above && gw_is_among(base, "iіjј"))
        return (GwAccenting){gw_is_among(base, "iі") ? DOTLESS_I : DOTLESS_J, mark};
    if (mark == GW_CARON && gw_is_among(base, "dltL"))
        return (GwAccenting){base, GW_COMMA_BELOW, GW_SEAT_APOSTROPHE};
    if (mark == GW_CEDILLA && !gw_is_among(base, "cCeEsStT"))
        return (GwAccenting){base, base == 'g' ? GW_TURNED_COMMA : GW_COMMA_BELOW};
    if (mark == GW_HORN)
        return (GwAccenting){base, mark, GW_SEAT_HORN};
    if (gw_is_among(base, "âêôÂÊÔ") && gw_is_among(mark, "\u0300\u0301\u0309"))
        return (GwAccenting){base, mark, GW_SEAT_SHOULDER};
    if (gw_is_among(base, "ΑΕΗΙΟΡΥΩ") && gw_is_among(mark, "\u0300\u0301\u0313\u0314"))
        return (GwAccenting){base, mark, GW_SEAT_BEFORE};
    return (GwAccenting){base, mark};
}

/* Polytonic Greek sets a breathing and an accent side by side, in forms of their own. */
static bool is_polytonic(gunichar letter)
{
    return letter >= 0x1f00 && letter <= 0x1fff;
}

bool gw_accenting_find(gunichar letter, GwAccenting *accenting)
{
    if (gw_is_among(letter, "Ŀŀ")) {
        *accenting =
            (GwAccenting){g_unichar_isupper(letter) ? 'L' : 'l', MIDDLE_DOT, GW_SEAT_MIDDLE};
        return true;
    }
    gunichar base = 0, mark = 0;
    if (!g_unichar_decompose(letter, &base, &mark) || !gw_character_takes_marks(base) ||
        !gw_character_is_accent(mark) || is_polytonic(base))
        return false;
    *accenting = follow_custom(base, mark);
    return accenting->seat != GW_SEAT_ANCHOR || gw_mark_anchor_kind(mark) != GW_N_ANCHORS;
}
