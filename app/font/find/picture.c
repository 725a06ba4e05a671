#include "picture.h"

/* In pixels. A drawing has no grain to average away, and seldom has many letters. */
constexpr double MAX_AREA = 2.5e6;
constexpr double VECTOR_AREA = 1.5e6;
constexpr int MAX_SIDE = 12000;

static int count_pixels(double length)
{
    return (int) CLAMP(round(length), 1, MAX_SIDE);
}

GwPicture *gw_picture_new(GwScene *scene)
{
    cairo_rectangle_t content = gw_scene_get_content(scene);
    double area = content.width * content.height;
    double scale =
        gw_scene_is_vector(scene) ? sqrt(VECTOR_AREA / area) : MIN(1, sqrt(MAX_AREA / area));
    scale = MIN(scale, MAX_SIDE / MAX(content.width, content.height));
    int width = count_pixels(content.width * scale), height = count_pixels(content.height * scale);
    /* Pixels stay square, and the bottom left corner stays where it is. */
    content = (cairo_rectangle_t){content.x, content.y + content.height - height / scale,
                                  width / scale, height / scale};
    GwImage *overview = gw_scene_render(scene, content, width, height);
    GwPicture picture = {gw_scene_ref(scene), content, overview, (float) scale,
                         gw_find_papers(overview)};
    return g_memdup2(&picture, sizeof picture);
}

void gw_picture_free(GwPicture *picture)
{
    gw_scene_unref(picture->scene);
    g_free(picture->overview);
    g_ptr_array_unref(picture->papers);
    g_free(picture);
}

GwImage *gw_picture_render(const GwPicture *picture, GwBox box, int width, int height)
{
    double scale = picture->scale;
    cairo_rectangle_t content = picture->content;
    cairo_rectangle_t region = {content.x + box.left / scale,
                                content.y + content.height - box.top / scale,
                                gw_box_width(box) / scale, gw_box_height(box) / scale};
    return gw_scene_render(picture->scene, region, width, height);
}

GwTurn gw_picture_turn(const GwPicture *picture, float tilt)
{
    GwPoint size = {(float) picture->overview->width, (float) picture->overview->height};
    GwPoint across = {cosf(tilt), sinf(tilt)};
    GwTurn turn = {(int) rintf(size.x * fabsf(across.x) + size.y * fabsf(across.y)),
                   (int) rintf(size.x * fabsf(across.y) + size.y * fabsf(across.x)),
                   .across = across};
    GwPoint centre = {(float) turn.width / 2, (float) turn.height / 2};
    turn.origin = gw_point_sub(gw_point_scale(size, 0.5f), gw_turn_apply(turn, centre));
    return turn;
}

/* On a clear ground, light ink gets a dark backing and dark ink a light one. */
static cairo_surface_t *to_surface(const GwImage *image)
{
    gsize count = (gsize) image->width * image->height;
    gint64 lightness = 0;
    for (gsize i = 0; i < count; i++)
        lightness += (gint64) image->pixels[i].alpha * (image->pixels[i].green - 200);
    guint backing = lightness > 0 ? 48 : 255;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, image->width, image->height);
    guint32 *pixels = (guint32 *) cairo_image_surface_get_data(surface);
    for (gsize i = 0; i < count && pixels != nullptr; i++) {
        GwColour colour = image->pixels[i];
        guint alpha = colour.alpha, behind = backing * (255 - alpha);
        pixels[i] = (colour.red * alpha + behind) / 255 << 16 |
                    (colour.green * alpha + behind) / 255 << 8 |
                    (colour.blue * alpha + behind) / 255;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

cairo_surface_t *gw_picture_draw_preview(const GwPicture *picture, float tilt, int side)
{
    GwTurn turn = gw_picture_turn(picture, tilt);
    double zoom = MIN(1, (double) side / MAX(turn.width, turn.height));
    int width = count_pixels(turn.width * zoom), height = count_pixels(turn.height * zoom);
    cairo_surface_t *preview = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_surface_t *overview = to_surface(picture->overview);
    cairo_t *cr = cairo_create(preview);
    cairo_scale(cr, (double) width / turn.width, (double) height / turn.height);
    cairo_translate(cr, turn.width / 2.0, turn.height / 2.0);
    cairo_rotate(cr, tilt);
    cairo_set_source_surface(cr, overview, picture->overview->width / -2.0,
                             picture->overview->height / -2.0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(overview);
    return preview;
}
