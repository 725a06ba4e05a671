#include "thinnest-column.h"

#include <glib.h>

constexpr int SAMPLES = 96;
constexpr int END_SAMPLES = 14; /* at either side, where no cut is made */

/* What a cut at the very edge would cost, in multiples of the mean column's ink. */
constexpr float OFF_CENTRE_COST = 1.0f;

/* Samples of the box, whose outermost lie just outside it. */
static cairo_surface_t *sample(cairo_surface_t *picture, GwBox whole, GwBox box)
{
    cairo_surface_t *samples = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SAMPLES, SAMPLES);
    cairo_t *cr = cairo_create(samples);
    cairo_translate(cr, 2, 2);
    cairo_scale(cr, (SAMPLES - 4) / gw_box_width(box), (SAMPLES - 4) / gw_box_height(box));
    cairo_translate(cr, -box.left, box.top - whole.top);
    cairo_scale(cr, whole.right / (double) cairo_image_surface_get_width(picture),
                whole.top / (double) cairo_image_surface_get_height(picture));
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_flush(samples);
    return samples;
}

static float difference(guint32 a, guint32 b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));
    return (float) sum;
}

float gw_find_thinnest_column(cairo_surface_t *picture, GwBox whole, GwBox box)
{
    cairo_surface_t *samples = sample(picture, whole, box);
    const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data(samples);
    float ink[SAMPLES] = {}, mean = 1;
    for (int x = 0; x < SAMPLES; x++) {
        /* Above the box is paper. */
        for (int y = 1; y < SAMPLES; y++)
            ink[x] += difference(pixels[y * SAMPLES + x], pixels[x]);
        mean += ink[x] / SAMPLES;
    }
    cairo_surface_destroy(samples);

    float best = 0, least = INFINITY;
    for (int x = END_SAMPLES; x < SAMPLES - END_SAMPLES; x++) {
        float share = ((float) x - 1.5f) / (SAMPLES - 4), off_centre = 2 * share - 1;
        float cost = ink[x] / mean + OFF_CENTRE_COST * off_centre * off_centre;
        if (cost < least) {
            best = share;
            least = cost;
        }
    }
    return box.left + best * gw_box_width(box);
}
