#include "vary.h"

#include "field.h"

constexpr float WIDTH_SPREAD = 0.13f;
constexpr float WEIGHT_SPREAD = 0.2f;
constexpr float X_HEIGHT_SPREAD = 0.06f;

/* In pixels, on each side of a stroke. More would close the counters of a heavy letter. */
constexpr float MAX_THICKENING = 0.6f;

/* Small letters that are taller than this share of the capitals are capitals in form. */
constexpr float MAX_X_HEIGHT = 0.85f;

constexpr double MAX_TILT = 0.09; /* radians */
constexpr double MAX_LIFT = 30.0;
constexpr double MAX_GROWTH = 0.04;

/* From -1 to 1. Multiples of an irrational @stride fill that range evenly. */
static float spread(guint32 seed, double stride)
{
    return (float) (2 * fmod(0.5 + seed * stride, 1) - 1);
}

GwProportions gw_proportions_for_seed(guint32 seed)
{
    return (GwProportions){1 + WIDTH_SPREAD * spread(seed, (sqrt(5) - 1) / 2),
                           1 + WEIGHT_SPREAD * spread(seed, sqrt(3) - 1),
                           1 + X_HEIGHT_SPREAD * spread(seed, G_SQRT2 - 1)};
}

void gw_field_reweigh(GwRaster *field, GwProportions proportions)
{
    g_autoptr(GPtrArray) contours = gw_raster_find_contours(field, 0);
    if (contours->len == 0)
        return;
    float growth = (proportions.weight - 1) * gw_contours_stroke_width(contours) / 2;
    for (int i = 0; i < field->width * field->height; i++)
        field->values[i] += MIN(growth, MAX_THICKENING) / GW_FIELD_REACH;
}

void gw_glyph_reproportion(GwGlyph *glyph, GwProportions proportions)
{
    bool is_small = g_unichar_islower(glyph->character) &&
                    gw_outline_bounds(glyph->outline).top < MAX_X_HEIGHT * GW_CAP_HEIGHT;
    gw_outline_transform(
        glyph->outline,
        &(cairo_matrix_t){.xx = proportions.width, .yy = is_small ? proportions.x_height : 1});
}

/* From half to all of @most, either way: a slight move would only look like a mistake. */
static double pick_clearly(GRand *random, double most)
{
    double size = g_rand_double_range(random, most / 2, most);
    return g_rand_boolean(random) ? size : -size;
}

void gw_glyph_bounce(GwGlyph *glyph, guint32 seed)
{
    if (!g_unichar_isalnum(glyph->character))
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed_array((guint32[]){seed, glyph->character}, 2);
    GwBox box = gw_outline_bounds(glyph->outline);
    GwPoint centre = gw_box_centre(box);
    /* A wide letter that tilted as much would lift one foot off the line. */
    double tilt = MAX_TILT * MIN(1, 0.7 * GW_CAP_HEIGHT / MAX(gw_box_width(box), 1));
    double growth = 1 + g_rand_double_range(random, -MAX_GROWTH, MAX_GROWTH);
    cairo_matrix_t matrix;
    cairo_matrix_init_translate(&matrix, centre.x,
                                centre.y + g_rand_double_range(random, -MAX_LIFT, MAX_LIFT));
    cairo_matrix_rotate(&matrix, pick_clearly(random, tilt));
    cairo_matrix_scale(&matrix, growth, growth);
    cairo_matrix_translate(&matrix, -centre.x, -centre.y);
    gw_outline_transform(glyph->outline, &matrix);
}
