#include "tidy.h"

/* As multiples of the size of a crumb. */
constexpr float FLAT_BULGE = 0.3f;
constexpr float SPECK_AREA = 8.0f;

/* As a multiple of the slack. */
constexpr float NEAR_END = 3.0f;

constexpr int MERGE_SAMPLES = 10;
constexpr int MERGE_ROUNDS = 4;

void gw_loop_confine_handles(GwLoop *loop, int index)
{
    GwNode *from = gw_loop_node(loop, index), *to = gw_loop_node(loop, index + 1);
    GwPoint chord = gw_loop_chord(loop, index);
    from->after = gw_box_clamp(gw_box_between((GwPoint){}, chord), from->after);
    to->before = gw_box_clamp(gw_box_between((GwPoint){}, gw_point_scale(chord, -1)), to->before);
}

static bool is_level(GwPoint heading)
{
    return fabsf(heading.y) < fabsf(heading.x);
}

static GwPoint onto_axis(GwPoint handle)
{
    return is_level(handle) ? (GwPoint){handle.x, 0} : (GwPoint){0, handle.y};
}

/* Whether the extremum at @t stands out from the time @end by too little to deserve a node. If that
 * end is smooth, the handle there must not have far to turn. */
static bool is_shallow(const GwCubic *curve, float t, float end, bool is_smooth, float slack)
{
    GwPoint gap = gw_point_sub(gw_cubic_at(curve->p, t), gw_cubic_at(curve->p, end));
    if (is_smooth && gw_point_length(gap) > NEAR_END * slack &&
        gw_point_dot(gw_cubic_heading(curve, t), gw_cubic_heading(curve, end)) < GW_SMOOTH_COSINE)
        return false;
    return fabsf(is_level(gw_cubic_velocity(curve, t)) ? gap.y : gap.x) < slack;
}

static void append_monotone(GwLoop *loop, const GwLoop *old, int index, float slack)
{
    GwCubic curve = gw_loop_cubic(old, index);
    float times[GW_MAX_EXTREMA], from = 0;
    int count = gw_cubic_find_extrema(&curve, times);
    for (int i = 0; i <= count; i++) {
        float to = i < count ? times[i] : 1;
        if (i < count &&
            (is_shallow(&curve, to, from, from > 0 || gw_loop_is_smooth(old, index), slack) ||
             is_shallow(&curve, to, 1, gw_loop_is_smooth(old, index + 1), slack)))
            continue;
        GwCubic part = gw_cubic_part(&curve, from, to);
        gw_loop_append(loop, &part, false);
        if (from > 0) {
            GwNode *node = gw_loop_node(loop, -1);
            *node = (GwNode){node->at, onto_axis(node->before), onto_axis(node->after)};
        }
        from = to;
    }
}

/* Where confining one handle of a smooth node has put it on an axis, the other follows. */
static void restore_smoothness(GwNode *node, GwNode old)
{
    if (gw_point_dot(gw_point_unit(old.before), gw_point_unit(old.after)) > -GW_SMOOTH_COSINE ||
        gw_point_dot(gw_point_unit(old.after), gw_point_unit(onto_axis(old.after))) <
            GW_SMOOTH_COSINE)
        return;
    if (node->before.x * node->before.y == 0 || node->after.x * node->after.y == 0)
        *node = (GwNode){node->at, onto_axis(node->before), onto_axis(node->after)};
}

void gw_path_add_extrema(GwPath *path, float slack)
{
    for (guint l = 0; l < path->len; l++) {
        GwLoop *loop = path->pdata[l];
        g_autoptr(GArray) old = g_array_copy(loop);
        g_array_set_size(loop, 0);
        for (int i = 0; i < gw_loop_count(old); i++) {
            GwCubic curve = gw_loop_cubic(old, i);
            if (gw_loop_is_line(old, i))
                gw_loop_append(loop, &curve, true);
            else
                append_monotone(loop, old, i, slack);
        }
        g_autoptr(GArray) split = g_array_copy(loop);
        for (int i = 0; i < gw_loop_count(loop); i++)
            gw_loop_confine_handles(loop, i);
        for (int i = 0; i < gw_loop_count(loop); i++)
            restore_smoothness(gw_loop_node(loop, i), *gw_loop_node(split, i));
    }
}

void gw_loop_remove_node(GwLoop *loop, int index)
{
    const GwNode *node = gw_loop_node(loop, index);
    g_array_remove_index(loop, (guint) (node - gw_loop_node(loop, 0)));
}

/* How much would be lost by moving a node: most if it ends a level or upright line. */
static int importance(const GwLoop *loop, int index, int far_segment)
{
    const GwNode *node = gw_loop_node(loop, index);
    bool is_line = gw_loop_is_line(loop, far_segment);
    GwPoint way = is_line                ? gw_loop_chord(loop, far_segment)
                  : far_segment == index ? node->after
                                         : node->before;
    return 2 * (way.x * way.y == 0) + is_line;
}

static void collapse(GwLoop *loop, int index)
{
    GwNode *from = gw_loop_node(loop, index), *to = gw_loop_node(loop, index + 1);
    if (importance(loop, index, index - 1) >= importance(loop, index + 1, index + 1))
        to->at = from->at;
    to->before = from->before;
    gw_loop_remove_node(loop, index);
}

static bool is_mid_line(const GwLoop *loop, int index, float tolerance)
{
    GwPoint from = gw_loop_node(loop, index - 1)->at, to = gw_loop_node(loop, index + 1)->at;
    return gw_loop_is_line(loop, index - 1) && gw_loop_is_line(loop, index) &&
           fabsf(gw_line_offset((GwLine){from, gw_point_direction(from, to)},
                                gw_loop_node(loop, index)->at)) < tolerance;
}

static void remove_crumbs(GwLoop *loop, float size)
{
    for (guint before = 0; before != loop->len;) {
        before = loop->len;
        for (int i = 0; i < gw_loop_count(loop) && loop->len > 1; i++) {
            GwCubic curve = gw_loop_cubic(loop, i);
            float bulge = gw_cubic_bulge(&curve);
            if (bulge < FLAT_BULGE * size)
                gw_loop_make_line(loop, i);
            if (gw_point_length(gw_loop_chord(loop, i)) < size && bulge < size)
                collapse(loop, i);
            else if (is_mid_line(loop, i, FLAT_BULGE * size))
                gw_loop_remove_node(loop, i);
        }
    }
}

void gw_path_remove_crumbs(GwPath *path, float size)
{
    for (guint l = path->len; l-- > 0;) {
        GwLoop *loop = path->pdata[l];
        remove_crumbs(loop, size);
        if (loop->len == 0 || fabsf(gw_loop_area(loop)) < SPECK_AREA * size * size)
            g_ptr_array_remove_index(path, l);
    }
}

/* Lengthens the handles of @curve, by least squares, towards @points. Returns the largest miss. */
static float stretch_handles(GwCubic *curve, const GwPoint *points, float *times)
{
    GwPoint out = gw_cubic_heading(curve, 0), in = gw_cubic_heading(curve, 1);
    float aa = 1e-5f, ab = 0, bb = 1e-5f, ax = 0, bx = 0, worst = 0;
    for (int i = 0; i < MERGE_SAMPLES; i++) {
        float t = gw_cubic_approach(curve, points[i], times[i]), u = 1 - t;
        GwPoint normal = gw_point_outward(gw_cubic_heading(curve, t));
        float miss = gw_point_dot(normal, gw_point_sub(points[i], gw_cubic_at(curve->p, t)));
        float a = 3 * t * u * u * gw_point_dot(normal, out);
        float b = -3 * t * t * u * gw_point_dot(normal, in);
        aa += a * a, ab += a * b, bb += b * b, ax += a * miss, bx += b * miss;
        worst = MAX(worst, fabsf(miss));
        times[i] = t;
    }
    float determinant = aa * bb - ab * ab;
    float first = gw_point_distance(curve->p[0], curve->p[1]);
    float last = gw_point_distance(curve->p[3], curve->p[2]);
    float longer = (ax * bb - bx * ab) / determinant, further = (bx * aa - ax * ab) / determinant;
    curve->p[1] = gw_point_step(curve->p[1], out, CLAMP(longer, -first / 2, first / 2));
    curve->p[2] = gw_point_step(curve->p[2], in, -CLAMP(further, -last / 2, last / 2));
    return worst;
}

static bool merge_at(GwLoop *loop, int index, float tolerance)
{
    const int half = MERGE_SAMPLES / 2;
    GwCubic parts[] = {gw_loop_cubic(loop, index - 1), gw_loop_cubic(loop, index)};
    float first = gw_point_length(gw_loop_chord(loop, index - 1));
    float length = first + gw_point_length(gw_loop_chord(loop, index)), share = first / length;
    GwPoint points[MERGE_SAMPLES];
    float times[MERGE_SAMPLES];
    for (int i = 0; i < MERGE_SAMPLES; i++) {
        float t = ((float) (i % half) + 0.5f) / (float) half;
        points[i] = gw_cubic_at(parts[i / half].p, t);
        times[i] = i < half ? t * share : share + t * (1 - share);
    }
    GwPoint start = parts[0].p[0], end = parts[1].p[3];
    GwPoint out = gw_loop_leaving(loop, index - 1), in = gw_loop_arriving(loop, index + 1);
    GwCubic merged = {{start, gw_point_step(start, out, length * 0.36f),
                       gw_point_step(end, in, -length * 0.36f), end}};
    for (int round = 0; round < MERGE_ROUNDS; round++)
        stretch_handles(&merged, points, times);
    GwCubic trial = merged;
    if (!(stretch_handles(&trial, points, times) < tolerance))
        return false;
    gw_loop_node(loop, index - 1)->after =
        gw_point_scale(out, gw_point_distance(start, merged.p[1]));
    gw_loop_node(loop, index + 1)->before =
        gw_point_scale(in, -gw_point_distance(end, merged.p[2]));
    gw_loop_remove_node(loop, index);
    return true;
}

static bool is_spare(const GwLoop *loop, int index)
{
    GwPoint a = gw_loop_chord(loop, index - 1), b = gw_loop_chord(loop, index);
    return !gw_loop_is_line(loop, index - 1) && !gw_loop_is_line(loop, index) && a.x * b.x > 0 &&
           a.y * b.y > 0 && gw_loop_is_smooth(loop, index);
}

void gw_path_merge_curves(GwPath *path, float tolerance)
{
    for (guint l = 0; l < path->len; l++) {
        GwLoop *loop = path->pdata[l];
        for (int i = 0; i < gw_loop_count(loop) && loop->len > 2;)
            if (!is_spare(loop, i) || !merge_at(loop, i, tolerance))
                i++;
    }
}
