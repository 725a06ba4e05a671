/* Finds where a type designer would put the points of a traced contour. */
#pragma once

#include "ring.h"

typedef struct {
    int index; /* in the ring; rising, and less than a full turn past the first knot's */
    GwPoint point;
    GwPoint arriving, leaving; /* unit tangents, or zero where the fit may choose */
    gboolean starts_line;
} GwKnot;

/* A new array of at least one GwKnot: corners, the ends of straight edges, and extrema.
 * Restores in @ring the tips that sampling cut off its corners. */
GArray *gw_find_knots(GwRing *ring);
