/* Divides an image into patches of smooth colour, on a grid too coarse to show a pen's strokes. */
#pragma once

#include "paper.h"

constexpr guint GW_NO_PATCH = G_MAXUINT;

typedef struct {
    GwTone mean;
    int area, rim; /* in cells: all, and those at the image's edge */
} GwPatch;

typedef struct {
    int columns, rows, cell;
    GwTone *tones;   /* the median of each cell */
    guint *owners;   /* each cell's patch, or GW_NO_PATCH at an edge between colours */
    GArray *patches; /* of GwPatch */
    bool is_card;    /* the opaque part is a rectangle with something drawn on it */
} GwPatches;

GwPatches *gw_patches_new(const GwImage *image);
void gw_patches_free(GwPatches *patches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPatches, gw_patches_free)

/* In the channel where they differ most. */
static inline float gw_tone_distance(GwTone a, GwTone b)
{
    GwTone step = a - b;
    float most = 0;
    for (int channel = 0; channel < 4; channel++)
        most = MAX(most, ABS(step[channel]));
    return most;
}
