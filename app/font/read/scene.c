#include "scene.h"

#include "pixels.h"
#include "refusal.h"

#include <glib/gi18n-lib.h>

struct GwScene {
    GwPixels pixels;
};

static GwDecodeFunc *find_decoder(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size >= 4 && memcmp(data, "\x89PNG", 4) == 0)
        return gw_decode_png;
    return size >= 4 && memcmp(data, "\xff\xd8\xff", 3) == 0 ? gw_decode_jpeg : NULL;
}

gboolean gw_bytes_are_picture(GBytes *bytes)
{
    return find_decoder(bytes) != NULL;
}

GwScene *gw_scene_new(GBytes *bytes, GError **error)
{
    GwDecodeFunc *decode = find_decoder(bytes);
    if (decode == NULL) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            _("The file is neither a picture nor a font, or it is damaged."));
        return NULL;
    }
    g_autoptr(GwScene) scene = g_atomic_rc_box_new0(GwScene);
    return decode(bytes, &scene->pixels, error) ? g_steal_pointer(&scene) : NULL;
}

GwScene *gw_scene_ref(GwScene *scene)
{
    return g_atomic_rc_box_acquire(scene);
}

static void clear_scene(gpointer data)
{
    GwScene *scene = data;
    g_bytes_unref(scene->pixels.samples);
}

void gw_scene_unref(GwScene *scene)
{
    g_atomic_rc_box_release_full(scene, clear_scene);
}

double gw_scene_get_width(const GwScene *scene)
{
    return gw_pixels_are_sideways(&scene->pixels) ? scene->pixels.height : scene->pixels.width;
}

double gw_scene_get_height(const GwScene *scene)
{
    return gw_pixels_are_sideways(&scene->pixels) ? scene->pixels.width : scene->pixels.height;
}

gboolean gw_scene_is_vector(const GwScene *scene)
{
    return FALSE;
}

cairo_rectangle_t gw_scene_get_content(const GwScene *scene)
{
    return (cairo_rectangle_t){0, 0, gw_scene_get_width(scene), gw_scene_get_height(scene)};
}

GwImage *gw_scene_render(GwScene *scene, cairo_rectangle_t region, int width, int height)
{
    GwImage *image = gw_image_new(width, height);
    gw_pixels_render(&scene->pixels, region, image);
    return image;
}
