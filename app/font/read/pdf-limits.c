/* The dictionary of a stream is never compressed or encrypted, so it can be read with no parser. */
#include "pdf-limits.h"

#include "inflate.h"
#include "refusal.h"
#include "text.h"

/* Some programs pad their files. */
constexpr int MAX_TRAILER = 4096;

static double read_number(GwText dictionary, const char *key)
{
    double number = 0;
    gw_text_pass(&dictionary, key);
    gw_text_skip_spaces(&dictionary);
    for (; dictionary.at < dictionary.end && g_ascii_isdigit(*dictionary.at); dictionary.at++)
        number = MIN(10 * number + (*dictionary.at - '0'), G_MAXINT);
    return number;
}

/* The last object that starts in @text. */
static GwText find_dictionary(GwText text)
{
    GwText last = text;
    while (gw_text_pass(&text, " obj"))
        last = text;
    return last;
}

bool gw_pdf_check_limits(GBytes *pdf, double *most_pixels, GError **error)
{
    GwText text = gw_text_of(pdf);
    if (!gw_text_contains((GwText){text.end - MIN(gw_text_length(text), MAX_TRAILER), text.end},
                          "%%EOF"))
        return gw_refuse_damaged("PDF", nullptr, error);

    gsize unpacked = 0;
    *most_pixels = 0;
    for (const char *start = text.at; gw_text_pass(&text, "stream"); start = text.at) {
        if (!gw_text_take(&text, "\n") && !gw_text_take(&text, "\r\n"))
            continue;
        GwText dictionary = find_dictionary((GwText){start, text.at}), stream = text;
        gw_text_pass(&text, "endstream");
        stream.end = text.at;
        double width = read_number(dictionary, "/Width");
        double height = read_number(dictionary, "/Height");
        *most_pixels = MAX(*most_pixels, width * height);
        if (width * height == 0)
            unpacked +=
                gw_measure_inflated(stream.at, gw_text_length(stream),
                                    G_ZLIB_COMPRESSOR_FORMAT_ZLIB, GW_MAX_FILE_SIZE - unpacked);
        if (!gw_check_picture_size(width, height, error) || !gw_check_file_size(unpacked, error))
            return false;
    }
    return true;
}
