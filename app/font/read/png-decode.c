#include "png-decode.h"

#include <png.h>

gboolean gw_bytes_are_png(GBytes *bytes)
{
    gsize size = 0;
    const png_byte *data = g_bytes_get_data(bytes, &size);
    return size >= 8 && png_sig_cmp(data, 0, 8) == 0;
}
