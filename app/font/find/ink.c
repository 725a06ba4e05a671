#include "ink.h"

#define LEVELS 256
#define MIN_CONTRAST 24

/* A letter on a card with a clear margin must stand out more, or it is one shaded letter. */
#define MIN_CARD_CONTRAST 96

/* A rim is of one tone if that outnumbers the other by this much. */
#define RIM_MAJORITY 24

#define MAX_SAMPLES 1024

static int find_median(const guint64 *counts, int first, int last)
{
    guint64 total = 0, passed = 0;
    for (int level = first; level <= last; level++)
        total += counts[level];
    while (first < last && (passed += counts[first]) * 2 < total)
        first++;
    return first;
}

/* Otsu's method gives two classes. Returns the typical tone of each, the lower as paper. */
static GwTones split_tones(const guint64 *counts)
{
    double total = 0, sum = 0, below = 0, sum_below = 0, best = 0;
    for (int level = 0; level < LEVELS; level++) {
        total += (double) counts[level];
        sum += (double) counts[level] * level;
    }
    int split = -1;
    for (int level = 0; level < LEVELS - 1; level++) {
        below += (double) counts[level];
        sum_below += (double) counts[level] * level;
        if (below == 0 || below == total)
            continue;
        double gap = sum_below / below - (sum - sum_below) / (total - below);
        if (below * (total - below) * gap * gap > best) {
            best = below * (total - below) * gap * gap;
            split = level;
        }
    }
    if (split < 0)
        return (GwTones){0};
    return (GwTones){FALSE, find_median(counts, 0, split),
                     find_median(counts, split + 1, LEVELS - 1)};
}

/* Clear beyond the picture. @y counts from the bottom. */
static GwPixel pixel_at(const GwBitmap *bitmap, int x, int y)
{
    if (x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height)
        return (GwPixel){0};
    return bitmap->pixels[(gsize) (bitmap->height - 1 - y) * bitmap->width + x];
}

static gboolean is_opaque(const GwBitmap *bitmap, int x, int y)
{
    return pixel_at(bitmap, x, y).alpha >= LEVELS / 2;
}

typedef struct {
    guint64 greys[LEVELS], rim_greys[LEVELS]; /* of opaque pixels */
    guint64 alphas[LEVELS];
    gboolean is_cut_out;
} Census;

static void take_census(const GwBitmap *bitmap, Census *census)
{
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            GwPixel pixel = pixel_at(bitmap, x, y);
            census->alphas[pixel.alpha]++;
            if (!is_opaque(bitmap, x, y)) {
                census->is_cut_out = TRUE;
                continue;
            }
            census->greys[pixel.grey]++;
            census->rim_greys[pixel.grey] +=
                !is_opaque(bitmap, x - 1, y) || !is_opaque(bitmap, x + 1, y) ||
                !is_opaque(bitmap, x, y - 1) || !is_opaque(bitmap, x, y + 1);
        }
    }
}

gboolean gw_find_tones(const GwBitmap *bitmap, GwTones *tones)
{
    Census census = {0};
    take_census(bitmap, &census);
    GwTones split = split_tones(census.greys);
    int dark = split.paper, light = split.ink;
    guint64 dark_rim = 0, light_rim = 0;
    for (int level = 0; level < LEVELS; level++)
        *(2 * level < dark + light ? &dark_rim : &light_rim) += census.rim_greys[level];
    gboolean rim_is_dark = dark_rim > RIM_MAJORITY * light_rim;
    gboolean rim_is_mixed = !rim_is_dark && light_rim <= RIM_MAJORITY * dark_rim;

    if (census.is_cut_out && (rim_is_mixed || light - dark < MIN_CARD_CONTRAST)) {
        *tones = split_tones(census.alphas);
        tones->by_alpha = TRUE;
    } else {
        *tones = rim_is_dark ? split : (GwTones){FALSE, light, dark, rim_is_mixed};
    }
    return ABS(tones->ink - tones->paper) >= MIN_CONTRAST;
}

static float coverage_at(const GwBitmap *bitmap, GwTones tones, int x, int y)
{
    GwPixel pixel = pixel_at(bitmap, x, y);
    int tone = tones.by_alpha ? pixel.alpha : pixel.grey;
    float coverage = (float) (tone - tones.paper) / (float) (tones.ink - tones.paper);
    coverage = CLAMP(coverage, 0, 1);
    return tones.by_alpha ? coverage : coverage * (float) pixel.alpha / (LEVELS - 1);
}

GwRaster *gw_crop_to_ink(const GwBitmap *bitmap, GwTones tones, GwBox region,
                         GwPlacement *placement)
{
    GwBox box = GW_EMPTY_BOX;
    for (int y = (int) region.bottom; y < (int) region.top; y++)
        for (int x = (int) region.left; x < (int) region.right; x++)
            if (coverage_at(bitmap, tones, x, y) > 0.5f)
                gw_box_include(&box, (GwPoint){(float) x, (float) y});
    if (box.left > box.right)
        return NULL;

    int block = 1 + (int) (MAX(gw_box_width(box), gw_box_height(box)) / MAX_SAMPLES);
    int left = (int) box.left - block, bottom = (int) box.bottom - block;
    GwRaster *raster =
        gw_raster_new((int) gw_box_width(box) / block + 3, (int) gw_box_height(box) / block + 3);
    for (int i = 0; i < raster->width * raster->height; i++) {
        int column = i % raster->width, line = raster->height - 1 - i / raster->width;
        float sum = 0;
        for (int y = 0; y < block; y++)
            for (int x = 0; x < block; x++)
                sum += coverage_at(bitmap, tones, left + column * block + x,
                                   bottom + line * block + y);
        raster->values[i] = sum / (float) (block * block) - 0.5f;
    }
    *placement = (GwPlacement){(float) block, {(float) left, (float) bottom}};
    return raster;
}
