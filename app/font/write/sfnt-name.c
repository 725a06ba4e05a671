#include "sfnt-name.h"

#include "font-error.h"
#include "sfnt.h"

#include <glib/gi18n-lib.h>

/* Leaves room for a hash and "-Regular" in PostScript's 63 characters. */
#define MAX_POSTSCRIPT_STEM 46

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

/* Systems tell fonts apart by this name, so a hash stands in for what ASCII cannot hold. */
static char *postscript_name(const char *family)
{
    GString *name = g_string_new(NULL);
    gboolean is_whole = TRUE;
    for (const char *c = family; *c != '\0'; c++) {
        if (g_ascii_isalnum(*c) && name->len < MAX_POSTSCRIPT_STEM)
            g_string_append_c(name, *c);
        else
            is_whole &= *c == ' ';
    }
    if (name->len == 0)
        g_string_append(name, "Font");
    if (!is_whole)
        g_string_append_printf(name, "%08X", g_str_hash(family));
    return g_string_free(g_string_append(name, "-Regular"), FALSE);
}

GByteArray *gw_name_table_new(const char *family)
{
    g_autofree char *postscript = postscript_name(family);
    g_autofree char *unique = g_strconcat("1.000;GLYW;", postscript, NULL);
    g_autofree char *full = g_strconcat(family, " Regular", NULL);
    /* Name ids 1 to 6. */
    const char *names[] = {family, "Regular", unique, full, "Version 1.000", postscript};
    const int count = G_N_ELEMENTS(names);

    GByteArray *table = g_byte_array_new();
    g_autoptr(GByteArray) strings = g_byte_array_new();
    gw_put_fields(table, 0, count, 6 + 12 * count);
    for (int i = 0; i < count; i++) {
        glong length = 0;
        g_autofree gunichar2 *units = g_utf8_to_utf16(names[i], -1, NULL, &length, NULL);
        /* Windows, Unicode, United States English: the record that every system reads. */
        gw_put_fields(table, 3, 1, 0x409, i + 1, 2 * (int) length, (int) strings->len);
        for (glong unit = 0; unit < length; unit++)
            gw_put16(strings, units[unit]);
    }
    return g_byte_array_append(table, strings->data, strings->len);
}
