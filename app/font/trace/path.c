#include "path.h"

GwPath *gw_path_new()
{
    return g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
}

GwLoop *gw_path_add_loop(GwPath *path)
{
    GwLoop *loop = g_array_sized_new(false, false, sizeof(GwNode), 16);
    g_ptr_array_add(path, loop);
    return loop;
}

void gw_loop_append(GwLoop *loop, const GwCubic *curve, bool is_line)
{
    GwNode node = {curve->p[0]};
    if (loop->len > 0)
        node.before = gw_loop_node(loop, 0)->before;
    if (!is_line)
        node.after = gw_point_sub(curve->p[1], curve->p[0]);
    g_array_append_val(loop, node);
    gw_loop_node(loop, 0)->before = is_line ? (GwPoint){} : gw_point_sub(curve->p[2], curve->p[3]);
}

GwPath *gw_path_new_from_outline(const GwOutline *outline)
{
    GwPath *path = gw_path_new();
    GwLoop *loop = nullptr;
    for (guint i = 0; i < outline->len; i++) {
        GwVerb verb = gw_outline_segment(outline, i)->verb;
        if (verb == GW_MOVE) {
            loop = nullptr;
            continue;
        }
        GwCubic curve;
        gw_outline_get_cubic(outline, i, curve.p);
        if (gw_point_distance(curve.p[0], curve.p[3]) == 0 && gw_cubic_bulge(&curve) == 0)
            continue;
        loop = loop != nullptr ? loop : gw_path_add_loop(path);
        gw_loop_append(loop, &curve, verb == GW_LINE);
    }
    return path;
}

void gw_path_store(const GwPath *path, GwOutline *outline)
{
    g_array_set_size(outline, 0);
    for (guint l = 0; l < path->len; l++) {
        const GwLoop *loop = path->pdata[l];
        gw_outline_add(outline, (GwSegment){GW_MOVE, .end = gw_loop_node(loop, 0)->at});
        for (int i = 0; i < gw_loop_count(loop); i++) {
            GwCubic curve = gw_loop_cubic(loop, i);
            gw_outline_add(outline,
                           gw_loop_is_line(loop, i)
                               ? (GwSegment){GW_LINE, .end = curve.p[3]}
                               : (GwSegment){GW_CUBIC, {curve.p[1], curve.p[2]}, curve.p[3]});
        }
    }
}

GwOutline *gw_path_to_outline(const GwPath *path)
{
    GwOutline *outline = gw_outline_new();
    gw_path_store(path, outline);
    return outline;
}

static GwPoint transform(GwPoint point, GwPoint scale, float slant)
{
    return (GwPoint){point.x * scale.x + point.y * slant, point.y * scale.y};
}

void gw_path_transform(GwPath *path, GwPoint scale, float slant)
{
    for (guint l = 0; l < path->len; l++) {
        for (int i = 0; i < gw_loop_count(path->pdata[l]); i++) {
            GwNode *node = gw_loop_node(path->pdata[l], i);
            *node =
                (GwNode){transform(node->at, scale, slant), transform(node->before, scale, slant),
                         transform(node->after, scale, slant)};
        }
    }
}

GwCubic gw_loop_cubic(const GwLoop *loop, int index)
{
    const GwNode *from = gw_loop_node(loop, index), *to = gw_loop_node(loop, index + 1);
    if (gw_loop_is_line(loop, index))
        return (GwCubic){{from->at, gw_point_mix(from->at, to->at, 1.0f / 3),
                          gw_point_mix(from->at, to->at, 2.0f / 3), to->at}};
    return (GwCubic){
        {from->at, gw_point_add(from->at, from->after), gw_point_add(to->at, to->before), to->at}};
}

void gw_loop_make_line(GwLoop *loop, int index)
{
    gw_loop_node(loop, index)->after = gw_loop_node(loop, index + 1)->before = (GwPoint){};
}

GwPoint gw_loop_arriving(const GwLoop *loop, int index)
{
    GwPoint handle = gw_loop_node(loop, index)->before;
    if (gw_point_is_zero(handle))
        handle = gw_point_sub(gw_loop_node(loop, index - 1)->after, gw_loop_chord(loop, index - 1));
    return gw_point_direction(handle, (GwPoint){});
}

GwPoint gw_loop_leaving(const GwLoop *loop, int index)
{
    GwPoint handle = gw_loop_node(loop, index)->after;
    if (gw_point_is_zero(handle))
        handle = gw_point_add(gw_loop_node(loop, index + 1)->before, gw_loop_chord(loop, index));
    return gw_point_unit(handle);
}

bool gw_loop_is_smooth(const GwLoop *loop, int index)
{
    return gw_point_dot(gw_loop_arriving(loop, index), gw_loop_leaving(loop, index)) >
           GW_SMOOTH_COSINE;
}

float gw_loop_area(const GwLoop *loop)
{
    float area = 0;
    for (int i = 0; i < gw_loop_count(loop); i++) {
        const GwNode *from = gw_loop_node(loop, i);
        GwPoint chord = gw_loop_chord(loop, i), back = gw_loop_node(loop, i + 1)->before;
        area += gw_point_cross(gw_point_sub(from->at, gw_loop_node(loop, 0)->at), chord) / 2 +
                0.3f * gw_point_cross(gw_point_add(from->after, back), chord) +
                0.15f * gw_point_cross(from->after, back);
    }
    return area;
}

/* Scales the handles of segment @index, whose ends have moved from where they are in @old. */
static void keep_tension(GwLoop *loop, const GwLoop *old, int index)
{
    GwNode *from = gw_loop_node(loop, index), *to = gw_loop_node(loop, index + 1);
    GwPoint chord = gw_loop_chord(loop, index), old_chord = gw_loop_chord(old, index);
    if (gw_point_dot(chord, old_chord) <= 0) {
        gw_loop_make_line(loop, index);
        return;
    }
    GwPoint out = gw_loop_leaving(old, index), in = gw_loop_arriving(old, index + 1);
    float ratio = gw_point_length(chord) / gw_point_length(old_chord);
    float was[2] = {1, 1}, is[2] = {ratio, ratio}, before[2], after[2];
    if (gw_point_dot(out, in) < 0.8f &&
        gw_cubic_find_apex((GwLine){{}, out}, (GwLine){old_chord, in}, before) &&
        gw_cubic_find_apex((GwLine){{}, out}, (GwLine){chord, in}, after)) {
        memcpy(was, before, sizeof was);
        memcpy(is, after, sizeof is);
    }
    from->after = gw_point_scale(from->after, MIN(is[0] / was[0], 2 * ratio));
    to->before = gw_point_scale(to->before, MIN(is[1] / was[1], 2 * ratio));
}

/* Turns the handle of a curve that runs on from a line, which may have tilted. */
static void follow_line(GwLoop *loop, int index)
{
    GwNode *node = gw_loop_node(loop, index);
    if (gw_loop_is_line(loop, index - 1))
        node->after = gw_point_scale(gw_loop_arriving(loop, index), gw_point_length(node->after));
    else if (gw_loop_is_line(loop, index))
        node->before = gw_point_scale(gw_loop_leaving(loop, index), -gw_point_length(node->before));
}

void gw_loop_shift(GwLoop *loop, const GwPoint *shifts)
{
    g_autoptr(GArray) old = g_array_copy(loop);
    for (int i = 0; i < gw_loop_count(loop); i++)
        gw_loop_node(loop, i)->at = gw_point_add(gw_loop_node(loop, i)->at, shifts[i]);
    for (int i = 0; i < gw_loop_count(loop); i++)
        if (!gw_loop_is_line(loop, i))
            keep_tension(loop, old, i);
    for (int i = 0; i < gw_loop_count(loop); i++)
        if (gw_loop_is_smooth(old, i) &&
            gw_point_dot(gw_loop_arriving(loop, i), gw_loop_leaving(loop, i)) > 0.9f)
            follow_line(loop, i);
}
