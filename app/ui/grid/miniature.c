#include "miniature.h"

/* In font units: how far a picture reaches above and below the baseline. */
constexpr double ASCENT = 1040.0;
constexpr double DESCENT = 260.0;

constexpr int SIDE_MARGIN = 2;

static void place(cairo_t *cr, GwBox ink, int width, int height)
{
    double scale = height / (ASCENT + DESCENT), baseline = round(ASCENT * scale);
    scale /= MAX(1, MAX(ink.top / ASCENT, -ink.bottom / DESCENT));
    scale = MIN(scale, MAX(1, width - 2 * SIDE_MARGIN) / (gw_box_width(ink) + 1.0));
    cairo_translate(cr, width / 2.0 - gw_box_centre(ink).x * scale, baseline);
    cairo_scale(cr, scale, -scale);
}

GdkTexture *gw_miniature_new(const GwGlyph *glyph, const GwMiniatureFormat *format)
{
    int width = format->width * format->scale, height = format->height * format->scale;
    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, width);
    guchar *pixels = g_malloc0_n(height, stride);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
    cairo_t *cr = cairo_create(surface);
    place(cr, gw_outline_bounds(glyph->outline), width, height);
    gdk_cairo_set_source_rgba(cr, &format->colour);
    gw_outline_draw(glyph->outline, cr);
    cairo_fill(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, (gsize) height * stride);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}
