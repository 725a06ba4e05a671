#include "picture.h"

#include "font-error.h"
#include "png-decode.h"
#include "trace.h"

#include <glib/gi18n-lib.h>

#define LEVELS 256
#define MIN_CONTRAST 24

/* A picture that is less opaque than this is a letter on a clear background, not a card. */
#define CARD_OPACITY 0.85

/* Larger letters are averaged down to this many samples, and traced to this many grains. */
#define MAX_SAMPLES 1024
#define MAX_GRAINS 220.0f

/* As a share of the largest piece of ink. */
#define SPECK_SHARE 0.001f
#define MAX_CONTOURS 2000

/* Which channel tells ink from paper, and its typical value for each. */
typedef struct {
    gboolean by_alpha;
    int paper, ink;
} Tones;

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
static Tones split_tones(const guint64 *counts)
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
        return (Tones){0};
    return (Tones){FALSE, find_median(counts, 0, split),
                   find_median(counts, split + 1, LEVELS - 1)};
}

/* A tight crop of dark ink touches much of the border, so only a wholly dark one is paper. */
static gboolean has_dark_border(const GwBitmap *bitmap, int threshold)
{
    int dark = 0, light = 0;
    for (int y = 0; y < bitmap->height; y++) {
        int step = y == 0 || y == bitmap->height - 1 ? 1 : MAX(1, bitmap->width - 1);
        for (int x = 0; x < bitmap->width; x += step) {
            GwPixel pixel = bitmap->pixels[(gsize) y * bitmap->width + x];
            dark += pixel.alpha >= LEVELS / 2 && pixel.grey < threshold;
            light += pixel.alpha >= LEVELS / 2 && pixel.grey >= threshold;
        }
    }
    return dark > 24 * light;
}

static Tones find_tones(const GwBitmap *bitmap)
{
    guint64 greys[LEVELS] = {0}, alphas[LEVELS] = {0}, opaque = 0;
    gsize count = (gsize) bitmap->width * bitmap->height;
    for (gsize i = 0; i < count; i++) {
        gboolean is_opaque = bitmap->pixels[i].alpha >= LEVELS / 2;
        greys[bitmap->pixels[i].grey] += is_opaque;
        alphas[bitmap->pixels[i].alpha]++;
        opaque += is_opaque;
    }
    Tones tones = split_tones(greys);
    if ((double) opaque < CARD_OPACITY * (double) count || tones.ink - tones.paper < MIN_CONTRAST) {
        tones = split_tones(alphas);
        tones.by_alpha = TRUE;
    } else if (!has_dark_border(bitmap, (tones.paper + tones.ink) / 2)) {
        tones = (Tones){FALSE, tones.ink, tones.paper};
    }
    return tones;
}

static float coverage_at(const GwBitmap *bitmap, Tones tones, int x, int y)
{
    if (x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height)
        return 0;
    GwPixel pixel = bitmap->pixels[(gsize) y * bitmap->width + x];
    int tone = tones.by_alpha ? pixel.alpha : pixel.grey;
    float coverage = (float) (tone - tones.paper) / (float) (tones.ink - tones.paper);
    coverage = CLAMP(coverage, 0, 1);
    return tones.by_alpha ? coverage : coverage * (float) pixel.alpha / (LEVELS - 1);
}

/* The ink alone, and where that raster lies in the picture. */
static GwRaster *crop_to_ink(const GwBitmap *bitmap, Tones tones, GwPlacement *placement)
{
    GwBox box = GW_EMPTY_BOX;
    for (int y = 0; y < bitmap->height; y++)
        for (int x = 0; x < bitmap->width; x++)
            if (coverage_at(bitmap, tones, x, y) > 0.5f)
                gw_box_include(&box, (GwPoint){(float) x, (float) y});
    if (box.left > box.right)
        return NULL;

    int block = 1 + (int) (MAX(gw_box_width(box), gw_box_height(box)) / MAX_SAMPLES);
    int left = (int) box.left - block, top = (int) box.bottom - block;
    GwRaster *raster =
        gw_raster_new((int) gw_box_width(box) / block + 3, (int) gw_box_height(box) / block + 3);
    for (int i = 0; i < raster->width * raster->height; i++) {
        float sum = 0;
        for (int y = 0; y < block; y++)
            for (int x = 0; x < block; x++)
                sum += coverage_at(bitmap, tones, left + i % raster->width * block + x,
                                   top + i / raster->width * block + y);
        raster->values[i] = sum / (float) (block * block) - 0.5f;
    }
    *placement = (GwPlacement){
        (float) block, {(float) left, (float) (bitmap->height - top - raster->height * block)}};
    return raster;
}

/* With no grey edge pixels, outlines are staircases that a coarser grain must smooth. */
static gboolean is_bilevel(const GwRaster *raster)
{
    for (int i = 0; i < raster->width * raster->height; i++)
        if (fabsf(raster->values[i]) < 0.4f)
            return FALSE;
    return TRUE;
}

static void drop_specks(GPtrArray *contours)
{
    float largest = 0;
    for (guint i = 0; i < contours->len; i++)
        largest = MAX(largest, gw_contour_area(contours->pdata[i]));
    for (guint i = contours->len; i-- > 0;)
        if (fabsf(gw_contour_area(contours->pdata[i])) < SPECK_SHARE * largest)
            g_ptr_array_remove_index_fast(contours, i);
}

GwPicture *gw_picture_new_from_png(GBytes *png, GError **error)
{
    GwBitmap bitmap;
    if (!gw_png_decode(png, &bitmap, error))
        return NULL;
    Tones tones = find_tones(&bitmap);
    GwPlacement placement = {1};
    g_autoptr(GwRaster) ink = ABS(tones.ink - tones.paper) >= MIN_CONTRAST
                                  ? crop_to_ink(&bitmap, tones, &placement)
                                  : NULL;
    g_free(bitmap.pixels);

    g_autoptr(GPtrArray) contours = ink != NULL ? gw_raster_find_contours(ink, 0) : NULL;
    if (contours == NULL || contours->len == 0) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The picture is blank. Draw the letter so that it stands out, with "
                              "some background around it."));
        return NULL;
    }
    drop_specks(contours);
    if (contours->len > MAX_CONTOURS) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            _("The picture has too many separate marks to be a letter. Crop it to "
                              "one letter on a plain background."));
        return NULL;
    }

    float grain = MAX(is_bilevel(ink) ? 2 : 1, (float) MAX(ink->width, ink->height) / MAX_GRAINS);
    GwPicture *picture = g_new(GwPicture, 1);
    *picture = (GwPicture){gw_trace_contours(contours, grain), bitmap.width, bitmap.height,
                           gw_contours_stroke_width(contours) * placement.scale};
    gw_outline_place(picture->outline, placement);
    return picture;
}

void gw_picture_free(GwPicture *picture)
{
    g_array_unref(picture->outline);
    g_free(picture);
}
