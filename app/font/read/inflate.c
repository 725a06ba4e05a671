#include "inflate.h"

#include "refusal.h"
#include "text.h"

gsize gw_measure_inflated(const void *data, gsize size, GZlibCompressorFormat format, gsize limit)
{
    g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(format);
    guint8 discarded[1 << 16];
    gsize total = 0, at = 0;
    GConverterResult result = G_CONVERTER_CONVERTED;
    while (result == G_CONVERTER_CONVERTED && total <= limit) {
        gsize taken = 0, given = 0;
        result = g_converter_convert(G_CONVERTER(inflater), (const guint8 *) data + at, size - at,
                                     discarded, sizeof discarded, 0, &taken, &given, nullptr);
        at += taken;
        total += given;
    }
    return total;
}

bool gw_bytes_are_gzip(GBytes *bytes)
{
    GwText text = gw_text_of(bytes);
    return gw_text_take(&text, "\x1f\x8b");
}

/* Returns what it could read, even with an @error. */
static GBytes *read_unpacked(GBytes *bytes, gsize size, GError **error)
{
    g_autoptr(GInputStream) file = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(file, G_CONVERTER(inflater));
    guint8 *contents = g_malloc(size);
    g_input_stream_read_all(stream, contents, size, &size, nullptr, error);
    return g_bytes_new_take(contents, size);
}

GBytes *gw_gunzip_start(GBytes *bytes, gsize size)
{
    return read_unpacked(bytes, size, nullptr);
}

GBytes *gw_gunzip(GBytes *bytes, GError **error)
{
    gsize size = gw_measure_inflated(g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes),
                                     G_ZLIB_COMPRESSOR_FORMAT_GZIP, GW_MAX_FILE_SIZE);
    if (!gw_check_file_size(size, error))
        return nullptr;
    g_autoptr(GError) cause = nullptr;
    /* Asking for a byte more makes it read on to the checksum. */
    g_autoptr(GBytes) contents = read_unpacked(bytes, size + 1, &cause);
    if (cause == nullptr)
        return g_steal_pointer(&contents);
    gw_refuse_damaged("gzip", cause->message, error);
    return nullptr;
}
