#include "sfnt-name.h"

#include "font-error.h"
#include "sfnt.h"

#include <glib/gi18n-lib.h>

gboolean gw_family_check(const char *family, GError **error)
{
    gboolean is_visible = FALSE;
    gboolean is_text = g_utf8_validate(family, -1, NULL);
    for (const char *c = family; is_text && *c != '\0'; c = g_utf8_next_char(c)) {
        is_text = !g_unichar_iscntrl(g_utf8_get_char(c));
        is_visible |= g_unichar_isgraph(g_utf8_get_char(c));
    }
    if (is_text && is_visible && g_utf8_strlen(family, -1) <= GW_MAX_FAMILY_LENGTH)
        return TRUE;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                _("A family name must be one line of 1 to %d characters."), GW_MAX_FAMILY_LENGTH);
    return FALSE;
}

GByteArray *gw_name_table_new(const GwFontInfo *info, const GwDescription *description,
                              GError **error)
{
    const char *style = gw_font_style_get_name(info->style);
    const char *linking_style = gw_font_style_get_linking_name(info->style);
    gboolean is_renamed = !g_str_equal(style, linking_style);
    const char *names[] = {
        [0] = info->copyright,
        [1] = info->family,
        [2] = linking_style,
        [3] = description->unique_name,
        [4] = description->full_name,
        [5] = description->version,
        [6] = description->postscript_name,
        [9] = info->designer,
        [13] = info->licence,
        [14] = info->licence_url,
        [16] = is_renamed ? info->family : NULL,
        [17] = is_renamed ? style : NULL,
    };

    g_autoptr(GByteArray) table = gw_table_new(0, 0, 0), strings = g_byte_array_new();
    guint count = 0;
    for (int id = 0; id < (int) G_N_ELEMENTS(names); id++) {
        if (names[id] == NULL || *names[id] == '\0')
            continue;
        glong length = 0;
        g_autofree gunichar2 *units = g_utf8_to_utf16(names[id], -1, NULL, &length, NULL);
        /* Windows, Unicode, United States English: the record that every system reads. */
        gw_put_fields(table, 3, 1, 0x409, id, 2 * (int) length, (int) strings->len);
        for (glong unit = 0; unit < length; unit++)
            gw_put16(strings, units[unit]);
        count++;
    }
    if (strings->len > G_MAXUINT16) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                            _("The licence, copyright and designer are longer than a font can "
                              "hold. Shorten them to 30,000 characters in all."));
        return NULL;
    }
    gw_set16(table, 2, count);
    gw_put_linked(table, 4, g_steal_pointer(&strings));
    return g_steal_pointer(&table);
}
