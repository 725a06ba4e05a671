#include "png-decode.h"

#include "font-error.h"

#include <glib/gi18n-lib.h>
#include <png.h>

gboolean gw_bytes_are_png(GBytes *bytes)
{
    gsize size = 0;
    const png_byte *data = g_bytes_get_data(bytes, &size);
    return size >= 8 && png_sig_cmp(data, 0, 8) == 0;
}

static gboolean fail(const png_image *image, GError **error)
{
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                _("The PNG picture is damaged (%s). Save it again."), image->message);
    return FALSE;
}

gboolean gw_png_decode(GBytes *png, GwBitmap *bitmap, GError **error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, g_bytes_get_data(png, NULL),
                                          g_bytes_get_size(png)))
        return fail(&image, error);
    guint64 count = (guint64) image.width * image.height;
    if (count > (guint64) GW_MAX_MEGAPIXELS * 1000 * 1000) {
        png_image_free(&image);
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                    _("The picture has more than %d megapixels. Crop it or scale it down."),
                    GW_MAX_MEGAPIXELS);
        return FALSE;
    }

    image.format = PNG_FORMAT_GA;
    /* Editors write 16-bit files with the same tone curve as 8-bit ones. */
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    g_autofree GwPixel *pixels = g_new(GwPixel, count);
    if (!png_image_finish_read(&image, NULL, pixels, 0, NULL))
        return fail(&image, error);
    *bitmap = (GwBitmap){(int) image.width, (int) image.height, g_steal_pointer(&pixels)};
    return TRUE;
}
