/* A closed polygon with evenly spaced points, whose indices wrap round. */
#pragma once

#include "geometry.h"

#include <glib.h>

/* The spacing of the points, in pixels of the raster they were traced from. */
constexpr float GW_RING_STEP = 0.5f;

typedef struct {
    GwPoint *points;
    int count;
} GwRing;

/* Resamples @contour, an array of GwPoint, after scaling it by @scale. */
GwRing *gw_ring_new(const GArray *contour, float scale);
void gw_ring_free(GwRing *ring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRing, gw_ring_free)

static inline GwPoint gw_ring_at(const GwRing *ring, int index)
{
    index %= ring->count;
    return ring->points[index < 0 ? index + ring->count : index];
}

/* The direction of the chord between two points. */
GwPoint gw_ring_heading(const GwRing *ring, int from, int to);

/* The angle between the chords to the points @reach steps before and after, anticlockwise. */
float gw_ring_turn(const GwRing *ring, int index, int reach);

/* The index from @first to @last of the point that is nearest to @point. */
int gw_ring_find_nearest(const GwRing *ring, int first, int last, GwPoint point);
