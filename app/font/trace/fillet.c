#include "fillet.h"

/* The share of @segment that the corner at @node takes. */
static float find_bite(const GwLoop *loop, int node, const float radii[2], int segment)
{
    if (gw_loop_is_smooth(loop, node))
        return 0;
    float turn = gw_point_turn(gw_loop_arriving(loop, node), gw_loop_leaving(loop, node));
    /* A sharp point would be cut far back by the full radius. At a cusp, rounding can take the
     * angle past a right one, where the tangent is hugely negative. */
    float reach = radii[turn < 0] * MIN(fabsf(tanf(turn / 2)), 1.2f);
    for (int side = node - 1; side <= node; side++)
        reach = MIN(reach, gw_point_length(gw_loop_chord(loop, side)) / 2);
    return reach / (gw_point_length(gw_loop_chord(loop, segment)) + 1e-6f);
}

static GwCubic find_remainder(const GwLoop *loop, int segment, const float radii[2])
{
    GwCubic curve = gw_loop_cubic(loop, segment);
    return gw_cubic_part(&curve, find_bite(loop, segment, radii, segment),
                         1 - find_bite(loop, segment + 1, radii, segment));
}

static GwPoint heading_of(const GwLoop *loop, int segment, float t)
{
    GwCubic curve = gw_loop_cubic(loop, segment);
    return gw_loop_is_line(loop, segment) ? gw_point_unit(gw_loop_chord(loop, segment))
                                          : gw_cubic_heading(&curve, t);
}

void gw_loop_round_corners(GwLoop *loop, const float radii[2])
{
    g_autoptr(GArray) sharp = g_array_copy(loop);
    g_array_set_size(loop, 0);
    for (int i = 0; i < gw_loop_count(sharp); i++) {
        GwCubic edge = find_remainder(sharp, i, radii);
        gw_loop_append(loop, &edge, gw_loop_is_line(sharp, i));
        float bite = find_bite(sharp, i + 1, radii, i);
        if (bite == 0)
            continue;
        GwPoint start = edge.p[3], end = find_remainder(sharp, i + 1, radii).p[0];
        GwPoint in = heading_of(sharp, i, 1 - bite);
        GwPoint out = heading_of(sharp, i + 1, find_bite(sharp, i + 1, radii, i + 1));
        /* The handles of a circular arc. */
        float cosine = cosf(gw_point_turn(in, out) / 4);
        float length = gw_point_distance(start, end) / (3 * cosine * cosine);
        GwCubic arc = {
            {start, gw_point_step(start, in, length), gw_point_step(end, out, -length), end}};
        gw_loop_append(loop, &arc, false);
    }
}
