/* What a picture would look like without its ink: the ground, and the light that falls on it. */
#pragma once

#include "image.h"

/* Red, green and blue, each multiplied by alpha, and then alpha; from 0 to 255. */
typedef float GwTone __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float))));

/* A coarse grid over an image, in rows from the top. */
typedef struct {
    int columns, rows;
    int cell; /* its side, in the image's pixels */
    GwTone *tones;
    guint8 *is_bare; /* where the tone was seen, not inferred */
    GwTone mean;
    int area, rim; /* how many cells are bare, and how many of those lie at the image's edge */
} GwPaper;

/* An array that owns at least one GwPaper: each ground that the letters may stand on, the
 * likeliest first. */
GPtrArray *gw_find_papers(const GwImage *image);

static inline float gw_tone_brightness(GwTone tone)
{
    return 0.299f * tone[0] + 0.587f * tone[1] + 0.114f * tone[2];
}

static inline bool gw_tone_is_clear(GwTone tone)
{
    return tone[3] < 128;
}

/* Blends a grid of tones at a place that is counted in cells from the centre of the first. */
static inline GwTone gw_tones_sample(const GwTone *tones, int columns, int rows, float x, float y)
{
    x = CLAMP(x, 0, (float) columns - 1);
    y = CLAMP(y, 0, (float) rows - 1);
    int left = (int) x, right = MIN(left + 1, columns - 1), top = (int) y;
    const GwTone *upper = &tones[(gsize) top * columns];
    const GwTone *lower = top + 1 < rows ? upper + columns : upper;
    GwTone above = upper[left] + (upper[right] - upper[left]) * (x - (float) left);
    GwTone below = lower[left] + (lower[right] - lower[left]) * (x - (float) left);
    return above + (below - above) * (y - (float) top);
}
