/* Finds where a type designer would put the points of a traced contour. */
#pragma once

#include "finish.h"
#include "ring.h"

typedef struct {
    int index; /* in the ring; rising, and less than a full turn past the first knot's */
    GwPoint point;
    GwPoint arriving, leaving; /* unit tangents */
    bool is_corner, starts_line;
} GwKnot;

/* A new array of at least two GwKnot: corners, the ends of straight edges, and extrema. Corners are
 * where their edges would meet, however blunt the ring is there. */
GArray *gw_find_knots(const GwRing *ring, const GwFinish *finish);
