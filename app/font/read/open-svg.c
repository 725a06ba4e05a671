#include "drawing.h"
#include "refusal.h"
#include "svg-prepare.h"
#include "text.h"

#include <librsvg/rsvg.h>
#include <math.h>

constexpr int CSS_DPI = 96;
constexpr int PROBE_SIZE = 400;

/* The window that percentages refer to where a document has no size. */
constexpr int WINDOW_SIZE = 1000;

/* In pixels for each of the document's units. */
constexpr int MAX_TEXT_SCALE = 10;

typedef struct {
    RsvgHandle *handle;
    RsvgRectangle viewport;
    double left, top; /* of the scene, in the viewport */
    bool keeps_own_transform, has_text;
} Svg;

static void free_svg(gpointer data)
{
    Svg *svg = data;
    g_object_unref(svg->handle);
    g_free(svg);
}

/* librsvg makes each mask, filter and translucent group as large as the viewport, which for one
 * magnified letter of a page is more than memory holds. So the viewport stays the size of the
 * surface, and the document is magnified inside it. */
static bool magnify(const Svg *svg, cairo_rectangle_t region, GError **error)
{
    double across = svg->viewport.width / region.width, down = svg->viewport.height / region.height;
    double matrix[] = {across, 0, 0, down, -region.x * across, -region.y * down};
    g_autoptr(GString) css = g_string_new(":root { transform: matrix");
    for (gsize i = 0; i < G_N_ELEMENTS(matrix); i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(css, "%c%s", i == 0 ? '(' : ',',
                               g_ascii_dtostr(number, sizeof number, matrix[i]));
    }
    g_string_append(css, ") }");
    return rsvg_handle_set_stylesheet(svg->handle, (const guint8 *) css->str, css->len, error);
}

/* Pango applies the scale to a font twice over, and FreeType then refuses it for good. So most of a
 * large @scale is left to the surface, where Pango does not see it. */
static void hide_scale(const Svg *svg, cairo_t *cr, double scale)
{
    gboolean has_view_box = false;
    RsvgRectangle box = {};
    rsvg_handle_get_intrinsic_dimensions(svg->handle, nullptr, nullptr, nullptr, nullptr,
                                         &has_view_box, &box);
    if (has_view_box && box.width > 0)
        scale *= svg->viewport.width / box.width;
    double hidden = CLAMP(scale / MAX_TEXT_SCALE, 1, G_MAXINT16);
    cairo_surface_set_device_scale(cairo_get_target(cr), hidden, hidden);
    cairo_scale(cr, 1 / hidden, 1 / hidden);
}

static bool draw(gpointer data, cairo_t *cr, cairo_rectangle_t region, int width, int height,
                 GError **error)
{
    const Svg *svg = data;
    if (svg->has_text)
        hide_scale(svg, cr, width / region.width);
    region.x += svg->left;
    region.y += svg->top;
    cairo_rectangle_t viewport = {0, 0, svg->viewport.width, svg->viewport.height};
    gw_look_at(cr, svg->keeps_own_transform ? region : viewport, width, height);
    g_autoptr(GError) cause = nullptr;
    return ((svg->keeps_own_transform || magnify(svg, region, &cause)) &&
            rsvg_handle_render_document(svg->handle, cr, &svg->viewport, &cause)) ||
           gw_refuse_damaged("SVG", cause->message, error);
}

/* A transform on the root overrules ours, and ink then stays in view wherever we look. */
static bool try_magnifying(Svg *svg, GError **error)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, PROBE_SIZE, PROBE_SIZE);
    cairo_t *cr = cairo_create(surface);
    double width = svg->viewport.width, height = svg->viewport.height;
    cairo_rectangle_t far_off = {-1000 * width, -1000 * height, width, height};
    bool is_drawn = draw(svg, cr, far_off, PROBE_SIZE, PROBE_SIZE, error);
    cairo_destroy(cr);
    const guint8 *alphas = cairo_image_surface_get_data(surface);
    for (int i = 0; i < PROBE_SIZE * PROBE_SIZE; i++)
        svg->keeps_own_transform |= alphas[i] != 0;
    cairo_surface_destroy(surface);
    return is_drawn;
}

static RsvgHandle *parse(GBytes *prepared, GError **error)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(prepared);
    g_autoptr(GError) cause = nullptr;
    /* An embedded photo needs the XML parser's limits lifted, and entities need them kept. */
    RsvgHandleFlags flags = gw_text_contains(gw_text_of(prepared), "<!ENTITY")
                                ? RSVG_HANDLE_FLAGS_NONE
                                : RSVG_HANDLE_FLAG_UNLIMITED;
    /* With no base file, librsvg follows no reference but a data: URI. */
    RsvgHandle *handle = rsvg_handle_new_from_stream_sync(stream, nullptr, flags, nullptr, &cause);
    if (handle == nullptr)
        gw_refuse_damaged("SVG", cause->message, error);
    return handle;
}

static bool has_area(RsvgRectangle box)
{
    return box.width > 0 && box.height > 0 && isfinite(box.width * box.height);
}

/* The stated size, or else that of the viewBox, or else that of the ink. */
static RsvgRectangle choose_page(Svg *svg)
{
    RsvgRectangle *viewport = &svg->viewport, box = {};
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg->handle, &viewport->width,
                                                 &viewport->height) &&
        has_area(*viewport))
        return *viewport;
    gboolean has_view_box = false;
    rsvg_handle_get_intrinsic_dimensions(svg->handle, nullptr, nullptr, nullptr, nullptr,
                                         &has_view_box, &box);
    if (has_view_box && has_area(box))
        return *viewport = (RsvgRectangle){0, 0, box.width, box.height};
    *viewport = (RsvgRectangle){0, 0, WINDOW_SIZE, WINDOW_SIZE};
    if (!rsvg_handle_get_geometry_for_layer(svg->handle, nullptr, viewport, &box, nullptr,
                                            nullptr) ||
        !has_area(box))
        return *viewport;
    double margin = 0.05 * MAX(box.width, box.height);
    return (RsvgRectangle){box.x - margin, box.y - margin, box.width + 2 * margin,
                           box.height + 2 * margin};
}

bool gw_open_svg(GBytes *bytes, GwDrawing *drawing, GError **error)
{
    const char *caveat = nullptr;
    g_autoptr(GBytes) prepared = gw_svg_prepare(bytes, &caveat, error);
    RsvgHandle *handle = prepared != nullptr ? parse(prepared, error) : nullptr;
    if (handle == nullptr)
        return false;
    rsvg_handle_set_dpi(handle, CSS_DPI);
    Svg *svg = g_new0(Svg, 1);
    svg->handle = handle;
    svg->has_text = gw_text_contains(gw_text_of(prepared), "<text");
    RsvgRectangle page = choose_page(svg);
    svg->left = page.x;
    svg->top = page.y;
    *drawing = (GwDrawing){page.width, page.height, draw, svg, free_svg, .caveat = caveat};
    return try_magnifying(svg, error);
}
