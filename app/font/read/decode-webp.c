/* libwebp is called directly, because gdk-pixbuf's loader makes a black picture of a damaged one.
 */
#include "exif.h"
#include "pixels.h"
#include "refusal.h"

#include <glib/gi18n-lib.h>
#include <webp/decode.h>

bool gw_decode_webp(GBytes *bytes, GwPixels *pixels, GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data, size, &features) != VP8_STATUS_OK)
        return gw_refuse_damaged("WebP", _("its header cannot be read"), error);
    if (features.has_animation) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            _("The WebP file is an animation. Save one frame of it."));
        return false;
    }
    guint8 *samples = gw_pixels_allocate(pixels, features.width, features.height,
                                         features.has_alpha ? 4 : 3, error);
    if (samples == nullptr)
        return false;
    pixels->orientation = gw_webp_get_orientation(data, size);
    return (features.has_alpha ? WebPDecodeRGBAInto : WebPDecodeRGBInto)(
               data, size, samples, g_bytes_get_size(pixels->samples), (int) pixels->stride) !=
               nullptr ||
           gw_refuse_damaged("WebP", _("its pixels cannot be read"), error);
}
