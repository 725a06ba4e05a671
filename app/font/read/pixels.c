#include "pixels.h"

#include "refusal.h"

#include <math.h>

guint8 *gw_pixels_allocate(GwPixels *pixels, guint width, guint height, int channels,
                           GError **error)
{
    if (!gw_check_picture_size(width, height, error))
        return nullptr;
    gsize stride = (gsize) width * channels;
    guint8 *samples = g_malloc(stride * height);
    *pixels = (GwPixels){(int) width, (int) height, channels, stride,
                         g_bytes_new_take(samples, stride * height)};
    return samples;
}

/* The stored pixels under one rendered pixel, along one axis. Those between the ends count whole.
 */
typedef struct {
    int first, last; /* none where last < first */
    float first_weight, last_weight, total;
} Span;

/* How one axis of the stored picture falls on the image. */
typedef struct {
    Span *spans;
    int count;
    gsize step; /* between neighbours in the image */
} Axis;

/* A window as wide as a rendered pixel averages by area. Never letting it be narrower than a stored
 * pixel makes the same sum interpolate linearly. */
static Span cover(double centre, double width, int size)
{
    if (!(centre >= 0 && centre < size))
        return (Span){0, -1};
    double reach = MAX(width, 1) / 2, from = MAX(centre - reach, 0), to = MIN(centre + reach, size);
    int first = (int) from, last = (int) ceil(to) - 1;
    return (Span){first, last, (float) (MIN(first + 1, to) - from), (float) (to - last),
                  (float) (to - from)};
}

static float weigh(const Span *span, int index)
{
    return index == span->first ? span->first_weight : index == span->last ? span->last_weight : 1;
}

static Axis lay_axis(double start, double length, int count, gsize step, int size, bool is_mirrored)
{
    Axis axis = {g_new(Span, count), count, step};
    for (int i = 0; i < count; i++) {
        double centre = start + (i + 0.5) * length / count;
        axis.spans[i] = cover(is_mirrored ? size - centre : centre, length / count, size);
    }
    return axis;
}

static void add_row(float *restrict sums, const guint8 *restrict row, int length, int channels,
                    float weight)
{
    if (channels < 4) {
        for (int i = 0; i < length; i++)
            /* NOLINTNEXTLINE(*.ArrayBound): @sums has @length */
            sums[i] += weight * (float) row[i];
        return;
    }
    /* The colour of a clear pixel must not bleed into its neighbours. */
    for (int i = 0; i < length; i += 4) {
        float cover = weight * (float) row[i + 3];
        for (int channel = 0; channel < 3; channel++)
            /* NOLINTNEXTLINE(*.ArrayBound): @length is whole pixels */
            sums[i + channel] += cover * (float) row[i + channel];
        sums[i + 3] += cover;
    }
}

static inline GwColour average(const float *sums, const Span *span, int channels, float height)
{
    float total[4] = {};
    for (int x = span->first; x <= span->last; x++)
        for (int channel = 0; channel < channels; channel++)
            /* NOLINTNEXTLINE(*.ArrayBound): spans lie in the row */
            total[channel] += weigh(span, x) * sums[x * channels + channel];
    float area = span->total * height, cover = channels == 4 ? total[3] : area;
    if (cover <= 0)
        return (GwColour){};
    guint8 colour[3];
    for (int channel = 0; channel < 3; channel++)
        colour[channel] = (guint8) rintf(total[channels == 1 ? 0 : channel] / cover);
    return (GwColour){colour[0], colour[1], colour[2],
                      channels == 4 ? (guint8) rintf(cover / area) : 255};
}

static void resample(const GwPixels *pixels, Axis across, Axis down, GwColour *image)
{
    int channels = pixels->channels, left = pixels->width, right = 0;
    for (int x = 0; x < across.count; x++)
        if (across.spans[x].last >= 0) {
            left = MIN(left, across.spans[x].first);
            right = MAX(right, across.spans[x].last + 1);
        }
    if (left >= right)
        return;

    const guint8 *samples = g_bytes_get_data(pixels->samples, nullptr);
    g_autofree float *sums = g_new(float, (gsize) right *channels);
    int start = left * channels, length = (right - left) * channels;
    for (int y = 0; y < down.count; y++) {
        const Span *rows = &down.spans[y];
        memset(sums + start, 0, length * sizeof *sums);
        for (int row = rows->first; row <= rows->last; row++)
            add_row(sums + start, samples + row * pixels->stride + start, length, channels,
                    weigh(rows, row));
        for (int x = 0; x < across.count; x++) {
            const Span *span = &across.spans[x];
            /* A constant count of channels lets the compiler unroll each case. */
            image[y * down.step + x * across.step] =
                channels == 1   ? average(sums, span, 1, rows->total)
                : channels == 3 ? average(sums, span, 3, rows->total)
                                : average(sums, span, 4, rows->total);
        }
    }
}

void gw_pixels_render(const GwPixels *pixels, cairo_rectangle_t region, GwImage *image)
{
    /* By orientation: whether the upright x and y run against the stored axes that they follow. */
    static const bool mirrored[9][2] = {[2] = {1, 0}, [3] = {1, 1}, [4] = {0, 1},
                                        [6] = {1, 0}, [7] = {1, 1}, [8] = {0, 1}};
    bool is_sideways = gw_pixels_are_sideways(pixels);
    Axis x =
        lay_axis(region.x, region.width, image->width, 1,
                 is_sideways ? pixels->height : pixels->width, mirrored[pixels->orientation][0]);
    Axis y =
        lay_axis(region.y, region.height, image->height, image->width,
                 is_sideways ? pixels->width : pixels->height, mirrored[pixels->orientation][1]);
    resample(pixels, is_sideways ? y : x, is_sideways ? x : y, image->pixels);
    g_free(x.spans);
    g_free(y.spans);
}
