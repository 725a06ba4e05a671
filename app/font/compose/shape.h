/* An outline as a polygon that is set upright, for asking where its ink is. */
#pragma once

#include "outline.h"

typedef struct {
    GArray *edges;
    GwBox box;
} GwShape;

/* A stretch along a row or a column. There is none unless start <= end. */
typedef struct {
    float start, end;
} GwSpan;

/* Undoes @slant about the baseline. */
GwShape *gw_shape_new(const GwOutline *outline, float slant);
void gw_shape_free(GwShape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwShape, gw_shape_free)

/* From the leftmost to the rightmost ink between two heights. */
GwSpan gw_shape_span(const GwShape *shape, float bottom, float top);

/* The middle of that span, or of the whole shape if it has no ink there. */
float gw_shape_middle(const GwShape *shape, float bottom, float top);

/* The bottom and top of the lowest stroke in the column at @x. */
GwSpan gw_shape_lowest_stroke(const GwShape *shape, float x);

/* How far right @right must go, once it is raised by @rise, to leave a gap of @clearance beside
 * @left. A negative one makes them overlap. */
float gw_shapes_part(const GwShape *left, const GwShape *right, float rise, float clearance);

/* Whether their edges cross. */
bool gw_shapes_cross(const GwShape *a, const GwShape *b);
