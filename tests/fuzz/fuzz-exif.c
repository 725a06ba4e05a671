/* Exif orientation, by itself and among a WebP file's chunks. */
#include "exif.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_assert_cmpuint(gw_exif_get_orientation(data, size), <=, 8);
    g_assert_cmpuint(gw_webp_get_orientation(data, size), <=, 8);
    return 0;
}
