#include "shape.h"

constexpr int CURVE_STEPS = 6;
constexpr int PARTING_SLICES = 12;

typedef struct {
    GwPoint from, to;
} Edge;

static Edge edge_at(const GwShape *shape, guint index)
{
    return g_array_index(shape->edges, Edge, index);
}

GwShape *gw_shape_new(const GwOutline *outline, float slant)
{
    GwShape *shape = g_new(GwShape, 1);
    *shape = (GwShape){g_array_new(false, false, sizeof(Edge)), GW_EMPTY_BOX};
    Edge edge = {};
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        int steps = segment->verb < GW_QUAD ? 1 : CURVE_STEPS;
        GwPoint curve[4];
        if (steps > 1)
            gw_outline_get_cubic(outline, i, curve);
        for (int step = 1; step <= steps; step++) {
            GwPoint to =
                step < steps ? gw_cubic_at(curve, (float) step / CURVE_STEPS) : segment->end;
            edge = (Edge){edge.to, {to.x - slant * to.y, to.y}};
            gw_box_include(&shape->box, edge.to);
            if (segment->verb != GW_MOVE)
                g_array_append_val(shape->edges, edge);
        }
    }
    return shape;
}

void gw_shape_free(GwShape *shape)
{
    g_array_unref(shape->edges);
    g_free(shape);
}

/* The x of the point of @edge whose height is nearest to @y, or of its start if it is level. */
static float x_nearest(Edge edge, float y)
{
    float rise = edge.to.y - edge.from.y, share = rise != 0 ? (y - edge.from.y) / rise : 0;
    return gw_point_mix(edge.from, edge.to, CLAMP(share, 0, 1)).x;
}

GwSpan gw_shape_span(const GwShape *shape, float bottom, float top)
{
    GwSpan span = {INFINITY, -INFINITY};
    for (guint i = 0; i < shape->edges->len; i++) {
        Edge edge = edge_at(shape, i);
        if (MAX(edge.from.y, edge.to.y) < bottom || MIN(edge.from.y, edge.to.y) > top)
            continue;
        float low = x_nearest(edge, bottom), high = x_nearest(edge, top);
        span = (GwSpan){fminf(span.start, MIN(low, high)), fmaxf(span.end, MAX(low, high))};
    }
    return span;
}

float gw_shape_middle(const GwShape *shape, float bottom, float top)
{
    GwSpan span = gw_shape_span(shape, bottom, top);
    return span.start <= span.end ? (span.start + span.end) / 2 : gw_box_centre(shape->box).x;
}

GwSpan gw_shape_lowest_stroke(const GwShape *shape, float x)
{
    GwSpan stroke = {INFINITY, INFINITY};
    for (guint i = 0; i < shape->edges->len; i++) {
        Edge edge = edge_at(shape, i);
        if ((edge.from.x > x) == (edge.to.x > x))
            continue;
        float share = (x - edge.from.x) / (edge.to.x - edge.from.x);
        float y = gw_point_mix(edge.from, edge.to, share).y;
        stroke = y < stroke.start ? (GwSpan){y, stroke.start}
                                  : (GwSpan){stroke.start, MIN(y, stroke.end)};
    }
    return isfinite(stroke.end) ? stroke : (GwSpan){INFINITY, -INFINITY};
}

float gw_shapes_part(const GwShape *left, const GwShape *right, float rise, float clearance)
{
    float slice = gw_box_height(right->box) / PARTING_SLICES, reach = MAX(clearance, 0) / 2;
    float distance = -INFINITY;
    for (int i = 0; i < PARTING_SLICES; i++) {
        float y = right->box.bottom + slice * (float) i;
        GwSpan beside = gw_shape_span(left, y + rise - reach, y + rise + slice + reach);
        distance = fmaxf(distance, beside.end - gw_shape_span(right, y, y + slice).start);
    }
    return clearance + (isfinite(distance) ? distance : left->box.right - right->box.left);
}

static bool straddles(Edge edge, Edge line)
{
    GwPoint along = gw_point_sub(line.to, line.from);
    return (gw_point_cross(along, gw_point_sub(edge.from, line.from)) > 0) !=
           (gw_point_cross(along, gw_point_sub(edge.to, line.from)) > 0);
}

bool gw_shapes_cross(const GwShape *a, const GwShape *b)
{
    for (guint i = 0; i < a->edges->len; i++) {
        Edge edge = edge_at(a, i);
        if (MAX(edge.from.y, edge.to.y) < b->box.bottom || MIN(edge.from.y, edge.to.y) > b->box.top)
            continue;
        for (guint j = 0; j < b->edges->len; j++)
            if (straddles(edge, edge_at(b, j)) && straddles(edge_at(b, j), edge))
                return true;
    }
    return false;
}
