/* Finds the straight edges of a traced contour. */
#pragma once

#include "ring.h"

/* The points of a ring from one index to a later one. */
typedef struct {
    int first, last;
} GwRun;

/* Appends the straight GwRun of @span to @runs, in order. */
void gw_find_straights(const GwRing *ring, GwRun span, gboolean between_corners, GArray *runs);

/* The line of a straight @run, made level or upright if it nearly is. */
GwLine gw_fit_straight(const GwRing *ring, GwRun run);
