/* The kinds that gdk-pixbuf reads for us. */
#include "pixels.h"
#include "refusal.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

/* Small, so that a loader is stopped soon after it has read the size. */
constexpr int CHUNK_SIZE = 65536;

typedef struct {
    bool wants_pixels;
    int width, height;
    gint64 pixels_drawn;
} Progress;

static bool should_stop(const Progress *progress)
{
    return progress->width > 0 &&
           (!progress->wants_pixels ||
            !gw_check_picture_size(progress->width, progress->height, nullptr));
}

static void note_size(GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
    progress->width = width;
    progress->height = height;
    if (should_stop(progress))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static void note_area(GdkPixbufLoader *, int, int, int width, int height, Progress *progress)
{
    progress->pixels_drawn += (gint64) width * height;
}

static void feed(GdkPixbufLoader *loader, GBytes *bytes, Progress *progress, GError **error)
{
    g_signal_connect(loader, "size-prepared", G_CALLBACK(note_size), progress);
    g_signal_connect(loader, "area-updated", G_CALLBACK(note_area), progress);
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    for (gsize at = 0; at < size && !should_stop(progress); at += CHUNK_SIZE)
        if (!gdk_pixbuf_loader_write(loader, data + at, MIN(size - at, CHUNK_SIZE), error))
            return; /* which closes the loader */
    gdk_pixbuf_loader_close(loader, error);
}

bool gw_check_embedded_picture(GBytes *bytes, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    Progress progress = {.wants_pixels = false};
    g_autoptr(GError) ignored = nullptr;
    feed(loader, bytes, &progress, &ignored);
    return gw_check_picture_size(progress.width, progress.height, error);
}

static bool decode(const char *format, GBytes *bytes, GwPixels *pixels, GError **error)
{
    g_autofree char *type = g_ascii_strdown(format, -1);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, nullptr);
    if (loader == nullptr) {
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                    _("gdk-pixbuf's loader for %s pictures is not installed. Install it, or save "
                      "the picture as PNG."),
                    format);
        return false;
    }
    Progress progress = {.wants_pixels = true};
    g_autoptr(GError) cause = nullptr;
    feed(loader, bytes, &progress, &cause);
    if (!gw_check_picture_size(progress.width, progress.height, error))
        return false;
    /* The BMP loader takes a file that stops early for a whole one. */
    bool lacks_rows = g_str_equal(format, "BMP") &&
                      progress.pixels_drawn < (gint64) progress.width * progress.height;
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (cause != nullptr || pixbuf == nullptr || lacks_rows)
        return gw_refuse_damaged(format, cause != nullptr ? cause->message : nullptr, error);

    const char *orientation = gdk_pixbuf_get_option(pixbuf, "orientation");
    *pixels =
        (GwPixels){gdk_pixbuf_get_width(pixbuf),
                   gdk_pixbuf_get_height(pixbuf),
                   gdk_pixbuf_get_n_channels(pixbuf),
                   gdk_pixbuf_get_rowstride(pixbuf),
                   g_bytes_new_with_free_func(gdk_pixbuf_get_pixels(pixbuf),
                                              gdk_pixbuf_get_byte_length(pixbuf), g_object_unref,
                                              g_object_ref(pixbuf)),
                   orientation != nullptr ? CLAMP(g_ascii_digit_value(*orientation), 0, 8) : 0};
    return true;
}

bool gw_decode_bmp(GBytes *bytes, GwPixels *pixels, GError **error)
{
    return decode("BMP", bytes, pixels, error);
}

bool gw_decode_gif(GBytes *bytes, GwPixels *pixels, GError **error)
{
    return decode("GIF", bytes, pixels, error);
}

/* The loader that uses libtiff gives colours multiplied by alpha, and that which uses glycin does
 * not. A colour that is brighter than its alpha shows which it was. */
static bool may_be_multiplied(const GwColour *colours, gsize count)
{
    for (const GwColour *colour = colours; colour < colours + count; colour++)
        if (MAX(colour->red, MAX(colour->green, colour->blue)) > colour->alpha)
            return false;
    return true;
}

bool gw_decode_tiff(GBytes *bytes, GwPixels *pixels, GError **error)
{
    if (!decode("TIFF", bytes, pixels, error))
        return false;
    gsize size = 0;
    GwColour *colours = (GwColour *) g_bytes_get_data(pixels->samples, &size);
    gsize count = pixels->channels == 4 ? size / sizeof *colours : 0;
    if (!may_be_multiplied(colours, count))
        return true;
    for (gsize i = 0; i < count; i++)
        colours[i] = gw_colour_divide_by_alpha(colours[i]);
    return true;
}
