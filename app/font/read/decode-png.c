/* Not libpng's simplified reader, which scrambles interlaced 16-bit pictures in some releases. */
#include "exif.h"
#include "pixels.h"
#include "refusal.h"

#include <gio/gio.h>
#include <png.h>

static void read_data(png_structp png, png_bytep data, size_t size)
{
    if (g_input_stream_read(png_get_io_ptr(png), data, size, nullptr, nullptr) != (gssize) size)
        png_error(png, nullptr);
}

static void give_up(png_structp png, const char *cause)
{
    gw_refuse_damaged("PNG", cause, png_get_error_ptr(png));
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp, const char *)
{
}

/* Returns the number of passes over the rows. */
static int convert_to_8_bits(png_structp png, png_infop info)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    if (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA ||
        png_get_valid(png, info, PNG_INFO_tRNS))
        png_set_gray_to_rgb(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    return passes;
}

static bool decode(png_structp png, png_infop info, GwPixels *pixels, GError **error)
{
    /* Compressed chunks that we have no use for, each of which could take long to unpack. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "zTXt\0iTXt\0iCCP",
                                3);
    png_read_info(png, info);
    int passes = convert_to_8_bits(png, info);
    guint8 *samples =
        gw_pixels_allocate(pixels, png_get_image_width(png, info), png_get_image_height(png, info),
                           png_get_channels(png, info), error);
    if (samples == nullptr)
        return false;
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < pixels->height; y++)
            png_read_row(png, samples + y * pixels->stride, nullptr);
    png_read_end(png, info);

    png_uint_32 size = 0;
    png_bytep exif = nullptr;
    if (png_get_eXIf_1(png, info, &size, &exif))
        pixels->orientation = gw_exif_get_orientation(exif, size);
    return true;
}

static bool try_decoding(png_structp png, png_infop info, GwPixels *pixels, GError **error)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    return decode(png, info, pixels, error);
}

bool gw_decode_png(GBytes *bytes, GwPixels *pixels, GError **error)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, stream, read_data);
    bool is_decoded = try_decoding(png, info, pixels, error);
    png_destroy_read_struct(&png, &info, nullptr);
    return is_decoded;
}
