/* The level or upright edges of a glyph, and the stems and bars that pairs of them bound. */
#pragma once

#include "path.h"

/* The axis along which an edge can move: that of an upright edge is x. */
typedef enum {
    GW_AXIS_X,
    GW_AXIS_Y
} GwAxis;

typedef enum {
    GW_EDGE_LINE,
    GW_EDGE_BULGE,
    GW_EDGE_HOLLOW,
    GW_EDGE_POINT
} GwEdgeKind;

/* A line from a node to the next, or one node at an extremum. */
typedef struct {
    guint loop;
    int node;
    GwEdgeKind kind;
    int facing;     /* 1 if the paper is further along the axis than the ink, else -1 */
    float at;       /* on the axis */
    float from, to; /* across it, rising */
} GwEdge;

typedef struct {
    guint low, high; /* edges */
    float width, length;
    bool is_round;
} GwStem;

static inline float gw_along(GwPoint point, GwAxis axis)
{
    return axis == GW_AXIS_X ? point.x : point.y;
}

static inline float gw_across(GwPoint point, GwAxis axis)
{
    return axis == GW_AXIS_X ? point.y : point.x;
}

/* A new array of GwEdge. Lines count if their ends are within @tilt along the axis. */
GArray *gw_find_edges(const GwPath *path, GwAxis axis, float tilt);

/* A new array of GwStem, the longest first. */
GArray *gw_find_stems(const GArray *edges);
