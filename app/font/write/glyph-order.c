#include "glyph-order.h"

#include <string.h>

constexpr gunichar LAST_LATIN_EXTENDED_A = 0x17f;
constexpr gunichar LAST_NAMED = 0x2212;

/* Each character comes between a line feed and its name. */
static const char symbols[] =
    "\n space\n!exclam\n\"quotedbl\n#numbersign\n$dollar\n%percent\n&ampersand\n'quotesingle"
    "\n(parenleft\n)parenright\n*asterisk\n+plus\n,comma\n-hyphen\n.period\n/slash\n0zero\n1one"
    "\n2two\n3three\n4four\n5five\n6six\n7seven\n8eight\n9nine\n:colon\n;semicolon\n<less\n=equal"
    "\n>greater\n?question\n@at\n[bracketleft\n\\backslash\n]bracketright\n^asciicircum"
    "\n_underscore\n`grave\n{braceleft\n|bar\n}braceright\n~asciitilde\n¡exclamdown\n¢cent"
    "\n£sterling\n¤currency\n¥yen\n¦brokenbar\n§section\n¨dieresis\n©copyright\nªordfeminine"
    "\n«guillemotleft\n¬logicalnot\n®registered\n¯macron\n°degree\n±plusminus\n´acute\nµmu"
    "\n¶paragraph\n·periodcentered\n¸cedilla\nºordmasculine\n»guillemotright\n¼onequarter"
    "\n½onehalf\n¾threequarters\n¿questiondown\nÆAE\nÐEth\n×multiply\nØOslash\nÞThorn\nßgermandbls"
    "\næae\nðeth\n÷divide\nøoslash\nþthorn\nĐDcroat\nđdcroat\nĦHbar\nħhbar\nıdotlessi\nĲIJ\nĳij"
    "\nĸkgreenlandic\nĿLdot\nŀldot\nŁLslash\nłlslash\nŉnapostrophe\nŊEng\nŋeng\nŒOE\nœoe\nŦTbar"
    "\nŧtbar\nſlongs\nƒflorin\nˆcircumflex\nˇcaron\n˘breve\n˙dotaccent\n˚ring\n˛ogonek\n˜tilde"
    "\n˝hungarumlaut\n–endash\n—emdash\n‘quoteleft\n’quoteright\n‚quotesinglbase\n“quotedblleft"
    "\n”quotedblright\n„quotedblbase\n†dagger\n‡daggerdbl\n•bullet\n…ellipsis\n‰perthousand"
    "\n‹guilsinglleft\n›guilsinglright\n⁄fraction\n€Euro\n™trademark\n−minus\n";

static const char accents[] =
    "\n\u0300grave\n\u0301acute\n\u0302circumflex\n\u0303tilde\n\u0304macron\n\u0306breve"
    "\n\u0307dotaccent\n\u0308dieresis\n\u030aring\n\u030bhungarumlaut\n\u030ccaron\n\u0327cedilla"
    "\n\u0328ogonek\n";

/* These decompose with a cedilla but are drawn with a comma, so the list leaves them unnamed. */
#define COMMA_LETTERS "ĢģĶķĻļŅņŖŗŢţ"

guint gw_font_find_id(const GwFont *font, gunichar character)
{
    guint low = 1, high = gw_font_count_glyphs(font);
    while (low < high) {
        guint middle = (low + high) / 2;
        gunichar found = gw_font_get_glyph(font, middle)->character;
        if (found == character)
            return middle;
        if (found < character)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}

static bool copy_name(const char *list, gunichar character, char *name)
{
    char key[8] = "\n";
    g_unichar_to_utf8(character, key + 1);
    const char *found = character != 0 ? strstr(list, key) : nullptr;
    if (found == nullptr)
        return false;
    found += strlen(key);
    g_strlcpy(name, found, strcspn(found, "\n") + 1);
    return true;
}

GwGlyphName gw_character_name(gunichar character)
{
    GwGlyphName name = {};
    gunichar base = 0, accent = 0;
    if (character < 0x80 && g_ascii_isalpha(character)) {
        name.text[0] = (char) character;
    } else if (character <= LAST_LATIN_EXTENDED_A &&
               g_unichar_decompose(character, &base, &accent) &&
               g_utf8_strchr(COMMA_LETTERS, -1, character) == nullptr) {
        name.text[0] = (char) base;
        copy_name(accents, accent, name.text + 1);
    } else if (character > LAST_NAMED || !copy_name(symbols, character, name.text)) {
        g_snprintf(name.text, sizeof name.text, character > 0xffff ? "u%X" : "uni%04X", character);
    }
    return name;
}

GwGlyphName gw_font_get_glyph_name(const GwFont *font, guint id)
{
    return id == 0 ? (GwGlyphName){".notdef"}
                   : gw_character_name(gw_font_get_glyph(font, id)->character);
}
