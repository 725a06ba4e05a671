/* Thickens or thins strokes by moving their nodes, so that corners, lines and extrema stay what
 * they are. */
#pragma once

#include "path.h"

/* The usual width of the upright strokes of the @count @paths, and of the level ones. */
GwPoint gw_measure_strokes(GwPath *const *paths, guint count);

/* How far the edges move out, and how the ink is then pushed back to keep its heights. */
typedef struct {
    GwPoint amount;     /* for upright edges and for level ones; either may be negative */
    float stroke_share; /* of its width, the most that one side of a hairline gains or loses */
    float low, high;    /* ink below the first rises by that amount, and above the second sinks */
    float rise;         /* where those two are equal, all ink rises by this share of it instead */
} GwSwelling;

/* Edges move less where they face a narrow gap, or bound a hairline. May leave overlaps. */
void gw_path_swell(GwPath *path, const GwSwelling *swelling);
