/* libjpeg is called directly, because gdk-pixbuf hides its warnings and shows half a picture. */
#include "exif.h"
#include "pixels.h"
#include "refusal.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

/* Each scan of a progressive picture is a pass over all of it. Encoders write about ten. */
constexpr int MAX_SCANS = 100;

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
} Decoder;

static void give_up(j_common_ptr jpeg)
{
    longjmp(((Decoder *) jpeg)->failure, 1);
}

/* Cameras pad their files and bend the rules in ways that cost no pixels. */
static void judge_warning(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL)
        give_up(jpeg);
}

static void limit_scans(j_common_ptr jpeg)
{
    int scan = ((Decoder *) jpeg)->jpeg.input_scan_number;
    if (scan > MAX_SCANS)
        ERREXIT1(jpeg, JERR_BAD_SCAN_SCRIPT, scan);
}

static void convert_inks(const guint8 *cmyk, bool is_inverted, guint8 *rgb, gsize count)
{
    int flip = is_inverted ? 0 : 255;
    for (gsize i = 0; i < count; i++)
        for (int ink = 0; ink < 3; ink++)
            rgb[3 * i + ink] = (cmyk[4 * i + ink] ^ flip) * (cmyk[4 * i + 3] ^ flip) / 255;
}

static bool decode(j_decompress_ptr jpeg, GwPixels *pixels, GError **error)
{
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, G_MAXUINT16);
    jpeg_read_header(jpeg, true);
    guint8 *samples = gw_pixels_allocate(pixels, jpeg->image_width, jpeg->image_height,
                                         jpeg->num_components == 1 ? 1 : 3, error);
    if (samples == nullptr)
        return false;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list;
         marker != nullptr && pixels->orientation == 0; marker = marker->next)
        pixels->orientation = gw_exif_get_orientation(marker->data, marker->data_length);

    jpeg_start_decompress(jpeg);
    if (jpeg->output_components != pixels->channels && jpeg->out_color_space != JCS_CMYK)
        ERREXIT(jpeg, JERR_CONVERSION_NOTIMPL);
    JSAMPARRAY inks =
        jpeg->mem->alloc_sarray((j_common_ptr) jpeg, JPOOL_IMAGE, 4 * jpeg->output_width, 1);
    bool is_cmyk = jpeg->out_color_space == JCS_CMYK;
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = samples + jpeg->output_scanline * pixels->stride;
        jpeg_read_scanlines(jpeg, is_cmyk ? inks : &row, 1);
        if (is_cmyk)
            convert_inks(inks[0], jpeg->saw_Adobe_marker, row, jpeg->output_width);
    }
    return true;
}

static bool try_decoding(Decoder *decoder, GBytes *bytes, GwPixels *pixels, GError **error)
{
    j_decompress_ptr jpeg = &decoder->jpeg;
    if (setjmp(decoder->failure) != 0) {
        char cause[JMSG_LENGTH_MAX];
        jpeg->err->format_message((j_common_ptr) jpeg, cause);
        return gw_refuse_damaged("JPEG", cause, error);
    }
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes));
    return decode(jpeg, pixels, error);
}

bool gw_decode_jpeg(GBytes *bytes, GwPixels *pixels, GError **error)
{
    Decoder decoder = {.progress.progress_monitor = limit_scans};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = give_up;
    decoder.errors.emit_message = judge_warning;
    bool is_decoded = try_decoding(&decoder, bytes, pixels, error);
    jpeg_destroy_decompress(&decoder.jpeg);
    return is_decoded;
}
