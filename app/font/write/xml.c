#include "xml.h"

#include <math.h>
#include <string.h>

GString *gw_xml_new()
{
    return g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
}

void gw_xml_put_text(GString *xml, const char *text)
{
    g_autoptr(GString) legal = g_string_new(nullptr);
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character >= ' ' ? character != 0xfffe && character != 0xffff
                             : strchr("\t\n\r", (int) character) != nullptr)
            g_string_append_unichar(legal, character);
    }
    g_autofree char *escaped = g_markup_escape_text(legal->str, -1);
    g_string_append(xml, escaped);
}

/* By hand, since printf would take most of the time of a large font's export. */
void gw_xml_put_number(GString *xml, double value)
{
    gint64 thousandths = llrint(fabs(value) * 1000), place = 1000;
    if (value < 0 && thousandths > 0)
        g_string_append_c(xml, '-');
    while (place * 10 <= thousandths)
        place *= 10;
    for (; place >= 1000 || thousandths > 0; place /= 10) {
        if (place == 100)
            g_string_append_c(xml, '.');
        g_string_append_c(xml, (char) ('0' + thousandths / place));
        thousandths %= place;
    }
}

void gw_xml_put_attribute(GString *xml, const char *name, double value)
{
    g_string_append(g_string_append(g_string_append_c(xml, ' '), name), "=\"");
    gw_xml_put_number(xml, value);
    g_string_append_c(xml, '"');
}
