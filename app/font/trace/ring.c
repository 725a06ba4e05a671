#include "ring.h"

constexpr int MIN_POINTS = 12;

GwRing *gw_ring_new(const GArray *contour, float scale)
{
    GwRing source = {&g_array_index(contour, GwPoint, 0), (int) contour->len};
    g_assert(source.count > 0);
    float length = 0;
    for (int i = 0; i < source.count; i++)
        length += gw_point_distance(gw_ring_at(&source, i), gw_ring_at(&source, i + 1));

    GwRing *ring = g_new(GwRing, 1);
    ring->count = MAX(MIN_POINTS, (int) (length * scale / GW_RING_STEP));
    ring->points = g_new(GwPoint, ring->count);
    float ahead = 0;
    for (int made = 0, edge = 0; made < ring->count;) {
        GwPoint from = gw_ring_at(&source, edge), to = gw_ring_at(&source, edge + 1);
        float edge_length = gw_point_distance(from, to);
        if (ahead > edge_length) {
            ahead -= edge_length;
            edge++;
            continue;
        }
        float share = edge_length > 0 ? ahead / edge_length : 0;
        ring->points[made++] = gw_point_scale(gw_point_mix(from, to, share), scale);
        ahead += length / (float) ring->count;
    }
    return ring;
}

void gw_ring_free(GwRing *ring)
{
    g_free(ring->points);
    g_free(ring);
}

GwPoint gw_ring_heading(const GwRing *ring, int from, int to)
{
    return gw_point_direction(gw_ring_at(ring, from), gw_ring_at(ring, to));
}

float gw_ring_turn(const GwRing *ring, int index, int reach)
{
    GwPoint here = gw_ring_at(ring, index);
    return gw_point_turn(gw_point_sub(here, gw_ring_at(ring, index - reach)),
                         gw_point_sub(gw_ring_at(ring, index + reach), here));
}

int gw_ring_find_nearest(const GwRing *ring, int first, int last, GwPoint point)
{
    int nearest = first;
    for (int i = first + 1; i <= last; i++)
        if (gw_point_distance(gw_ring_at(ring, i), point) <
            gw_point_distance(gw_ring_at(ring, nearest), point))
            nearest = i;
    return nearest;
}
