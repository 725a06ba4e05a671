/* Explains a traced contour as few lines and circular arcs. */
#pragma once

#include "finish.h"
#include "ring.h"

typedef struct {
    int first, last; /* in the ring; each stretch starts where the one before it ends */
    GwLine line;     /* a tangent */
    float curvature; /* positive if it turns left, and zero for a line */
    bool is_ruled;   /* a line that is level, or parallel to the stems */
} GwStretch;

/* A new array of at least two GwStretch, once round @ring. */
GArray *gw_find_stretches(const GwRing *ring, const GwFinish *finish);

static inline float gw_stretch_length(const GwStretch *stretch)
{
    return GW_RING_STEP * (float) (stretch->last - stretch->first);
}

/* The tangent where the stretch, if it went on, would pass nearest to @point. */
GwLine gw_stretch_tangent(const GwStretch *stretch, GwPoint point);

/* @line, turned level or parallel to the stems if its sine to either is less than @sine. */
GwLine gw_rule_line(GwLine line, const GwFinish *finish, float sine);
