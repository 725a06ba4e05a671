#include "dot.h"

/* In pixels, and in tolerances. */
constexpr float MAX_SIDE = 20.0f;
constexpr float MAX_MEAN_MISS = 2.2f;

constexpr float MAX_ASPECT = 1.6f;
constexpr float CIRCLE_HANDLE = 0.5523f;

/* An ellipse fills 0.785 of its box. A model that is in doubt draws about 0.87, and all such dots
 * must come out alike. */
constexpr float BOX_FILL = 0.915f;

static GwPoint lean(GwPoint point, float slant)
{
    return (GwPoint){point.x + slant * point.y, point.y};
}

static float find_mean_miss(const GwRing *ring, float slant, GwPoint centre, GwPoint half,
                            bool is_box)
{
    float sum = 0;
    for (int i = 0; i < ring->count; i++) {
        GwPoint at = gw_point_sub(lean(ring->points[i], -slant), centre);
        GwPoint share = {fabsf(at.x) / half.x, fabsf(at.y) / half.y};
        sum += fabsf((is_box ? MAX(share.x, share.y) : gw_point_length(share)) - 1);
    }
    return sum / (float) ring->count * MAX(half.x, half.y);
}

static void add_dot(GwLoop *loop, float slant, GwPoint centre, GwPoint half, bool is_box)
{
    GwPoint out = {1, 0};
    for (int quarter = 0; quarter < 4; quarter++) {
        GwPoint on = {-out.y, out.x}, way = is_box ? gw_point_add(out, on) : out;
        GwPoint handle = gw_point_scale(lean((GwPoint){on.x * half.x, on.y * half.y}, slant),
                                        is_box ? 0 : CIRCLE_HANDLE);
        GwNode node = {lean(gw_point_add(centre, (GwPoint){way.x * half.x, way.y * half.y}), slant),
                       gw_point_scale(handle, -1), handle};
        g_array_append_val(loop, node);
        out = on;
    }
}

bool gw_fit_dot(GwLoop *loop, const GwRing *ring, const GwFinish *finish)
{
    GwBox box = GW_EMPTY_BOX;
    float area = 0;
    for (int i = 0; i < ring->count; i++) {
        gw_box_include(&box, lean(ring->points[i], -finish->slant));
        area += gw_point_cross(gw_point_sub(ring->points[i], ring->points[0]),
                               gw_point_sub(gw_ring_at(ring, i + 1), ring->points[0])) /
                2;
    }
    GwPoint half = {gw_box_width(box) / 2, gw_box_height(box) / 2};
    if (area <= 0 || gw_box_longer_side(box) > MIN(MAX_SIDE, 2 * MAX_ASPECT * MIN(half.x, half.y)))
        return false;
    float fill = area / (4 * half.x * half.y);
    bool is_box = fill > BOX_FILL;
    /* The true shape has as much ink. */
    half = gw_point_scale(half, sqrtf(is_box ? fill : fill / (float) G_PI_4));
    if (find_mean_miss(ring, finish->slant, gw_box_centre(box), half, is_box) >=
        MAX_MEAN_MISS * finish->tolerance * finish->regularity)
        return false;
    add_dot(loop, finish->slant, gw_box_centre(box), half, is_box);
    return true;
}
