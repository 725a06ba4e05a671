#include "sfnt-name.h"

#include "font-error.h"
#include "sfnt.h"

#include <glib/gi18n-lib.h>

constexpr int BOLD_WEIGHT = 700;
constexpr int MAY_GO_UNSAID = 2;

/* Name ids from 256 are the font's own. */
enum {
    NAME_WEIGHT_AXIS = 256,
    NAME_SLOPE_AXIS,
    NAME_WEIGHT,
    NAME_SLOPE,
    NAME_PLAIN,
};

bool gw_family_check(const char *family, GError **error)
{
    bool is_visible = false;
    bool is_text = g_utf8_validate(family, -1, nullptr);
    for (const char *c = family; is_text && *c != '\0'; c = g_utf8_next_char(c)) {
        is_text = !g_unichar_iscntrl(g_utf8_get_char(c));
        is_visible |= g_unichar_isgraph(g_utf8_get_char(c));
    }
    if (is_text && is_visible && g_utf8_strlen(family, -1) <= GW_MAX_FAMILY_LENGTH)
        return true;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                _("A family name must be one line of 1 to %d characters."), GW_MAX_FAMILY_LENGTH);
    return false;
}

/* A plain value is left out of the style's name, and links to its companion's @linked_value. */
static GByteArray *axis_value(int axis, int name, bool is_plain, int value, int linked_value)
{
    GByteArray *table = gw_table_new(is_plain ? 3 : 1, axis, is_plain ? MAY_GO_UNSAID : 0, name);
    gw_put_fixed(table, value);
    if (is_plain)
        gw_put_fixed(table, linked_value);
    return table;
}

GByteArray *gw_stat_table_new(const GwFont *font)
{
    enum {
        HEADER_SIZE = 20,
        AXIS_SIZE = 8,
        N_AXES = 2
    };
    GByteArray *table = gw_table_new(1, 1, AXIS_SIZE, N_AXES, 0, HEADER_SIZE, N_AXES /* values */,
                                     0, HEADER_SIZE + N_AXES * AXIS_SIZE, NAME_PLAIN);
    gw_put_tag(table, "wght");
    gw_put_fields(table, NAME_WEIGHT_AXIS, 0);
    gw_put_tag(table, "ital");
    gw_put_fields(table, NAME_SLOPE_AXIS, 1);

    bool is_bold = (font->info.style & GW_FONT_BOLD) != 0;
    bool is_oblique = (font->info.style & GW_FONT_OBLIQUE) != 0;
    GByteArray *values = gw_table_new(0, 0);
    gw_put_linked(values, 0,
                  axis_value(0, NAME_WEIGHT, !is_bold, font->metrics.weight_class, BOLD_WEIGHT));
    gw_put_linked(values, 2, axis_value(1, NAME_SLOPE, !is_oblique, is_oblique ? 1 : 0, 1));
    gw_put_part(table, values);
    return table;
}

GByteArray *gw_name_table_new(const GwFontInfo *info, const GwDescription *description,
                              GError **error)
{
    const char *style = description->style_name;
    const char *linking_style = gw_font_style_get_linking_name(info->style);
    bool is_renamed = !g_str_equal(style, linking_style);
    const char *slope = info->is_italic ? "Italic" : "Oblique";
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
        [16] = is_renamed ? info->family : nullptr,
        [17] = is_renamed ? style : nullptr,
        [NAME_WEIGHT_AXIS] = "Weight",
        [NAME_SLOPE_AXIS] = "Italic",
        [NAME_WEIGHT] = gw_font_style_get_name(info->style & GW_FONT_BOLD),
        [NAME_SLOPE] = info->style & GW_FONT_OBLIQUE ? slope : "Upright",
        [NAME_PLAIN] = "Regular",
    };

    g_autoptr(GByteArray) table = gw_table_new(0, 0, 0), strings = g_byte_array_new();
    guint count = 0;
    for (int id = 0; id < (int) G_N_ELEMENTS(names); id++) {
        if (names[id] == nullptr || *names[id] == '\0')
            continue;
        glong length = 0;
        g_autofree gunichar2 *units = g_utf8_to_utf16(names[id], -1, nullptr, &length, nullptr);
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
        return nullptr;
    }
    gw_set16(table, 2, count);
    gw_put_linked(table, 4, g_steal_pointer(&strings));
    return g_steal_pointer(&table);
}
