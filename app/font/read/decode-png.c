#include "exif.h"
#include "pixels.h"
#include "refusal.h"

#include <png.h>

gboolean gw_decode_png(GBytes *bytes, GwPixels *pixels, GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, data, size))
        return gw_refuse_damaged("PNG", image.message, error);

    image.format = image.format & PNG_FORMAT_FLAG_ALPHA   ? PNG_FORMAT_RGBA
                   : image.format & PNG_FORMAT_FLAG_COLOR ? PNG_FORMAT_RGB
                                                          : PNG_FORMAT_GRAY;
    /* Editors write 16-bit files with the same tone curve as 8-bit ones. */
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    guint8 *samples = gw_pixels_allocate(pixels, image.width, image.height,
                                         (int) PNG_IMAGE_PIXEL_CHANNELS(image.format), error);
    if (samples == NULL) {
        png_image_free(&image);
        return FALSE;
    }
    pixels->orientation = gw_png_get_orientation(data, size);
    return png_image_finish_read(&image, NULL, samples, 0, NULL) ||
           gw_refuse_damaged("PNG", image.message, error);
}
