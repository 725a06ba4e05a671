/* A closed polygon with evenly spaced points, whose indices wrap round. */
#pragma once

#include "geometry.h"

#include <glib.h>

/* The spacing of the points, in pixels of the raster they were traced from. */
#define GW_RING_STEP 0.5f

typedef struct {
    GwPoint *points;
    int count;
} GwRing;

/* Resamples @contour, an array of GwPoint, after scaling it by @scale. */
GwRing *gw_ring_new(const GArray *contour, float scale);
void gw_ring_free(GwRing *ring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRing, gw_ring_free)

static inline GwPoint *gw_ring_slot(const GwRing *ring, int index)
{
    index %= ring->count;
    return &ring->points[index < 0 ? index + ring->count : index];
}

static inline GwPoint gw_ring_at(const GwRing *ring, int index)
{
    return *gw_ring_slot(ring, index);
}

/* The direction of the chord between two points. */
GwPoint gw_ring_heading(const GwRing *ring, int from, int to);

/* The least-squares line through the points @first to @last, pointing their way. */
GwLine gw_ring_fit_line(const GwRing *ring, int first, int last);
