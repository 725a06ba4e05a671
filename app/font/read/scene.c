#include "scene.h"

#include "kind.h"

#include <math.h>

/* More than an A4 page at 500 dpi. Drawing it takes three copies' worth of memory. */
constexpr double MAX_SCAN_PIXELS = 25e6;

/* Either pixels or a drawing. */
struct GwScene {
    GwPixels pixels;
    GwDrawing drawing;
    GMutex drawing_lock;
    cairo_rectangle_t content;
};

bool gw_bytes_are_picture(GBytes *bytes)
{
    return gw_find_picture_kind(bytes) != nullptr;
}

/* Otherwise the scan would be decoded again for each letter, and traced beyond its detail. */
static bool unwrap_scan(GwScene *scene, GError **error)
{
    const GwDrawing *drawing = &scene->drawing;
    double scale =
        MIN(drawing->scan_scale, sqrt(MAX_SCAN_PIXELS / drawing->width / drawing->height));
    scale = MIN(scale, G_MAXINT16 / MAX(drawing->width, drawing->height));
    int width = MAX((int) lrint(drawing->width * scale), 1);
    int height = MAX((int) lrint(drawing->height * scale), 1);
    GwImage *image = gw_image_new(width, height);
    gsize stride = sizeof(GwColour) * width;
    scene->pixels =
        (GwPixels){width, height, sizeof(GwColour), stride,
                   g_bytes_new_with_free_func(image->pixels, stride * height, g_free, image)};
    bool is_drawn = gw_drawing_render(
        drawing, (cairo_rectangle_t){0, 0, drawing->width, drawing->height}, image, error);
    gw_drawing_clear(&scene->drawing);
    return is_drawn;
}

static bool load(GwScene *scene, GBytes *bytes, GError **error)
{
    const GwPictureKind *kind = gw_find_picture_kind(bytes);
    if (kind != nullptr && kind->decode != nullptr)
        return kind->decode(bytes, &scene->pixels, error);
    if (kind == nullptr || kind->open == nullptr) {
        gw_explain_unreadable(bytes, error);
        return false;
    }
    if (!kind->open(bytes, &scene->drawing, error))
        return false;
    return scene->drawing.scan_scale > 0
               ? unwrap_scan(scene, error)
               : gw_drawing_find_content(&scene->drawing, &scene->content, error);
}

GwScene *gw_scene_new(GBytes *bytes, GError **error)
{
    g_autoptr(GwScene) scene = g_atomic_rc_box_new0(GwScene);
    g_mutex_init(&scene->drawing_lock);
    return load(scene, bytes, error) ? g_steal_pointer(&scene) : nullptr;
}

GwScene *gw_scene_ref(GwScene *scene)
{
    return g_atomic_rc_box_acquire(scene);
}

static void clear_scene(gpointer data)
{
    GwScene *scene = data;
    g_bytes_unref(scene->pixels.samples);
    gw_drawing_clear(&scene->drawing);
    g_mutex_clear(&scene->drawing_lock);
}

void gw_scene_unref(GwScene *scene)
{
    g_atomic_rc_box_release_full(scene, clear_scene);
}

bool gw_scene_is_vector(const GwScene *scene)
{
    return scene->drawing.draw != nullptr;
}

const char *gw_scene_get_caveat(const GwScene *scene)
{
    return scene->drawing.caveat;
}

static cairo_rectangle_t get_page(const GwScene *scene)
{
    const GwPixels *pixels = &scene->pixels;
    if (gw_scene_is_vector(scene))
        return (cairo_rectangle_t){0, 0, scene->drawing.width, scene->drawing.height};
    return gw_pixels_are_sideways(pixels)
               ? (cairo_rectangle_t){0, 0, pixels->height, pixels->width}
               : (cairo_rectangle_t){0, 0, pixels->width, pixels->height};
}

double gw_scene_get_width(const GwScene *scene)
{
    return get_page(scene).width;
}

double gw_scene_get_height(const GwScene *scene)
{
    return get_page(scene).height;
}

cairo_rectangle_t gw_scene_get_content(const GwScene *scene)
{
    return scene->content.width > 0 ? scene->content : get_page(scene);
}

GwImage *gw_scene_render(GwScene *scene, cairo_rectangle_t region, int width, int height)
{
    GwImage *image = gw_image_new(width, height);
    if (gw_scene_is_vector(scene)) {
        g_mutex_lock(&scene->drawing_lock);
        /* A document that cannot be drawn was refused when it was opened. */
        gw_drawing_render(&scene->drawing, region, image, nullptr);
        g_mutex_unlock(&scene->drawing_lock);
    } else {
        gw_pixels_render(&scene->pixels, region, image);
    }
    return image;
}
