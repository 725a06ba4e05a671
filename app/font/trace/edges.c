#include "edges.h"

constexpr float MAX_LINE_SLOPE = 0.12f;
constexpr float MAX_HANDLE_SLOPE = 0.01f;

/* Of its width. A pair of edges that is shorter than this are the two ends of a stroke. */
constexpr float MIN_STEM_LENGTH = 0.4f;

static int facing_of(GwPoint heading, GwAxis axis)
{
    return gw_along(gw_point_outward(heading), axis) > 0 ? 1 : -1;
}

static bool is_ruled(const GwLoop *loop, int segment, GwAxis axis, float tilt)
{
    GwPoint chord = gw_loop_chord(loop, segment);
    return gw_loop_is_line(loop, segment) &&
           fabsf(gw_along(chord, axis)) <=
               MIN(tilt, MAX_LINE_SLOPE * fabsf(gw_across(chord, axis)));
}

static GwEdge line_edge(const GwLoop *loop, int node, GwAxis axis)
{
    GwPoint a = gw_loop_node(loop, node)->at, b = gw_loop_node(loop, node + 1)->at;
    return (GwEdge){0,
                    node,
                    GW_EDGE_LINE,
                    facing_of(gw_point_sub(b, a), axis),
                    gw_along(gw_point_mix(a, b, 0.5f), axis),
                    MIN(gw_across(a, axis), gw_across(b, axis)),
                    MAX(gw_across(a, axis), gw_across(b, axis))};
}

static bool find_extremum(const GwLoop *loop, int index, GwAxis axis, GwEdge *edge)
{
    const GwNode *node = gw_loop_node(loop, index);
    float rise = gw_along(gw_loop_chord(loop, index - 1), axis);
    if (rise * gw_along(gw_loop_chord(loop, index), axis) >= 0)
        return false;
    float across = gw_across(node->at, axis);
    *edge = (GwEdge){0,      index, GW_EDGE_POINT, rise > 0 ? 1 : -1, gw_along(node->at, axis),
                     across, across};
    GwPoint leaving = gw_loop_leaving(loop, index);
    if (!gw_loop_is_smooth(loop, index))
        return gw_point_cross(gw_loop_arriving(loop, index), leaving) > 0;
    edge->kind = facing_of(leaving, axis) == edge->facing ? GW_EDGE_BULGE : GW_EDGE_HOLLOW;
    edge->facing = facing_of(leaving, axis);
    edge->from += MIN(gw_across(node->before, axis), gw_across(node->after, axis));
    edge->to += MAX(gw_across(node->before, axis), gw_across(node->after, axis));
    return fabsf(gw_along(leaving, axis)) < MAX_HANDLE_SLOPE;
}

GArray *gw_find_edges(const GwPath *path, GwAxis axis, float tilt)
{
    GArray *edges = g_array_new(false, false, sizeof(GwEdge));
    for (guint l = 0; l < path->len; l++) {
        const GwLoop *loop = path->pdata[l];
        for (int i = 0; i < gw_loop_count(loop); i++) {
            GwEdge edge;
            if (is_ruled(loop, i, axis, tilt))
                edge = line_edge(loop, i, axis);
            else if (is_ruled(loop, i - 1, axis, tilt) || !find_extremum(loop, i, axis, &edge))
                continue;
            edge.loop = l;
            g_array_append_val(edges, edge);
        }
    }
    return edges;
}

static int compare_stems(gconstpointer first, gconstpointer second)
{
    const GwStem *a = first, *b = second;
    return (a->length < b->length) - (a->length > b->length);
}

GArray *gw_find_stems(const GArray *edges)
{
    GArray *stems = g_array_new(false, false, sizeof(GwStem));
    for (guint i = 0; i < edges->len; i++) {
        const GwEdge *own = &g_array_index(edges, GwEdge, i);
        GwStem best = {.width = INFINITY};
        for (guint j = 0; j < edges->len; j++) {
            const GwEdge *other = &g_array_index(edges, GwEdge, j);
            GwStem stem = {own->facing < 0 ? i : j, own->facing < 0 ? j : i,
                           (own->at - other->at) * (float) own->facing,
                           MIN(own->to, other->to) - MAX(own->from, other->from),
                           own->kind != GW_EDGE_LINE || other->kind != GW_EDGE_LINE};
            if (other->facing != own->facing && stem.width > 0 && stem.width < best.width &&
                stem.length > MIN_STEM_LENGTH * stem.width)
                best = stem;
        }
        if (best.length > 0)
            g_array_append_val(stems, best);
    }
    g_array_sort(stems, compare_stems);
    return stems;
}
