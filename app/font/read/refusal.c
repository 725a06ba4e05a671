#include "refusal.h"

#include "glyph.h"

#include <glib/gi18n-lib.h>

bool gw_check_picture_size(double width, double height, GError **error)
{
    if (width * height <= GW_MAX_MEGAPIXELS * 1e6)
        return true;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                _("The picture has more than %d megapixels. Crop it or scale it down."),
                GW_MAX_MEGAPIXELS);
    return false;
}

bool gw_check_file_size(guint64 size, GError **error)
{
    if (size <= GW_MAX_FILE_SIZE)
        return true;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                _("The contents are larger than %d MiB. Use a smaller file."),
                GW_MAX_FILE_MEBIBYTES);
    return false;
}

bool gw_check_glyph_count(guint count, GError **error)
{
    if (count <= GW_MAX_GLYPHS)
        return true;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                _("The font has more than %d glyphs. Use a part of it."), GW_MAX_GLYPHS);
    return false;
}

bool gw_refuse_intricate(GError **error)
{
    g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                        _("The drawing has too many parts, or copies of parts. Save the letters by "
                          "themselves, or as PNG."));
    return false;
}

bool gw_refuse_damaged(const char *format, const char *cause, GError **error)
{
    g_autofree char *detail =
        g_utf8_make_valid(cause != nullptr ? cause : _("it is cut short"), -1);
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                _("The %s file is damaged (%s). Save it again."), format,
                g_strstrip(g_strdelimit(detail, "\n", ' ')));
    return false;
}
