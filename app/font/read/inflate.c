#include "inflate.h"

#include "refusal.h"

gsize gw_measure_inflated(const void *data, gsize size, GZlibCompressorFormat format, gsize limit)
{
    g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(format);
    guint8 discarded[1 << 16];
    gsize total = 0, at = 0;
    GConverterResult result = G_CONVERTER_CONVERTED;
    while (result == G_CONVERTER_CONVERTED && total <= limit) {
        gsize taken = 0, given = 0;
        result = g_converter_convert(G_CONVERTER(inflater), (const guint8 *) data + at, size - at,
                                     discarded, sizeof discarded, 0, &taken, &given, NULL);
        at += taken;
        total += given;
    }
    return total;
}

GBytes *gw_gunzip(GBytes *bytes, GError **error)
{
    gsize packed_size = 0;
    const guint8 *packed = g_bytes_get_data(bytes, &packed_size);
    gsize size =
        gw_measure_inflated(packed, packed_size, G_ZLIB_COMPRESSOR_FORMAT_GZIP, GW_MAX_FILE_SIZE);
    if (!gw_check_file_size(size, error))
        return NULL;
    g_autoptr(GInputStream) file = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(file, G_CONVERTER(inflater));
    /* Asking for a byte more makes it read on to the checksum. */
    g_autofree guint8 *contents = g_malloc(size + 1);
    g_autoptr(GError) cause = NULL;
    if (g_input_stream_read_all(stream, contents, size + 1, &size, NULL, &cause))
        return g_bytes_new_take(g_steal_pointer(&contents), size);
    gw_refuse_damaged("gzip", cause->message, error);
    return NULL;
}
