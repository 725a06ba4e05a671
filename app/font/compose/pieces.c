#include "pieces.h"

#include "unite.h"

/* A stem that is this much taller than the x-height has its dot joined to it. */
constexpr float JOINED_DOT_HEIGHT = 1.25f;
constexpr float OVERSHOOT = 15.0f;
constexpr int CUT_STEPS = 16;

static GPtrArray *split_contours(const GwOutline *outline)
{
    GPtrArray *contours = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        if (segment->verb == GW_MOVE)
            g_ptr_array_add(contours, gw_outline_new());
        gw_outline_add(contours->pdata[contours->len - 1], *segment);
    }
    return contours;
}

void gw_add_piece(GwOutline *outline, const GwOutline *piece, GwPoint offset)
{
    g_autoptr(GwOutline) moved = g_array_copy((GwOutline *) piece);
    gw_outline_place(moved, (GwPlacement){1, offset});
    g_array_append_vals(outline, moved->data, moved->len);
}

typedef enum {
    BELOW_BODY = 1,
    IN_BODY = 2,
    ABOVE_BODY = 4,
} Levels;

/* The body is the tallest contour. */
static GwOutline *select_contours(const GwOutline *letter, Levels wanted)
{
    g_autoptr(GPtrArray) contours = split_contours(letter);
    GwBox body = {};
    for (guint i = 0; i < contours->len; i++) {
        GwBox box = gw_outline_bounds(contours->pdata[i]);
        if (gw_box_height(box) > gw_box_height(body))
            body = box;
    }
    GwOutline *selected = gw_outline_new();
    for (guint i = 0; i < contours->len; i++) {
        float y = gw_box_centre(gw_outline_bounds(contours->pdata[i])).y;
        if (wanted & (y > body.top ? ABOVE_BODY : y < body.bottom ? BELOW_BODY : IN_BODY))
            gw_add_piece(selected, contours->pdata[i], (GwPoint){});
    }
    return selected;
}

static GwOutline *unless_empty(GwOutline *outline)
{
    if (outline->len == 0)
        g_clear_pointer(&outline, g_array_unref);
    return outline;
}

GwOutline *gw_lift_mark(const GwOutline *letter, gunichar mark)
{
    bool is_above = gw_mark_anchor_kind(mark) == GW_ANCHOR_TOP;
    return unless_empty(select_contours(letter, is_above ? ABOVE_BODY : BELOW_BODY));
}

/* The part of @curve from its start to where it meets the height @y, which lies between its ends.
 */
static void shorten(GwPoint curve[4], float y)
{
    float t = 0.5f;
    for (int step = 2; step < CUT_STEPS; step++)
        t += ldexpf((gw_cubic_at(curve, t).y > y) == (curve[0].y > y) ? 1 : -1, -step);
    GwPoint end = {gw_cubic_at(curve, t).x, y}, second = gw_point_mix(curve[1], curve[2], t);
    curve[1] = gw_point_mix(curve[0], curve[1], t);
    curve[2] = gw_point_mix(curve[1], second, t);
    curve[3] = end;
}

/* Adds the part of a segment that is on the wanted side of @y, joined to what came before. */
static void add_cut_segment(GwOutline *kept, const GwOutline *contour, guint index, float y,
                            bool keeps_above)
{
    GwPoint c[4];
    gw_outline_get_cubic(contour, index, c);
    bool has_start = (c[0].y > y) == keeps_above, has_end = (c[3].y > y) == keeps_above;
    GwSegment segment = *gw_outline_segment(contour, index);
    GwVerb verb = segment.verb == GW_LINE ? GW_LINE : GW_CUBIC;
    GwPoint start = c[0];
    if (has_start && !has_end) {
        shorten(c, y);
        segment = (GwSegment){verb, {c[1], c[2]}, c[3]};
    } else if (!has_start && has_end) {
        GwPoint back[4] = {c[3], c[2], c[1], c[0]};
        shorten(back, y);
        start = back[3];
        segment = (GwSegment){verb, {back[2], back[1]}, back[0]};
    } else if (!has_start) {
        return;
    }
    if (kept->len == 0 || !has_start)
        gw_outline_add(kept, (GwSegment){kept->len == 0 ? GW_MOVE : GW_LINE, .end = start});
    gw_outline_add(kept, segment);
}

static GwOutline *cut(const GwOutline *outline, float y, bool keeps_above)
{
    g_autoptr(GPtrArray) contours = split_contours(outline);
    g_autoptr(GwOutline) result = gw_outline_new();
    for (guint c = 0; c < contours->len; c++) {
        const GwOutline *contour = contours->pdata[c];
        g_autoptr(GwOutline) kept = gw_outline_new();
        for (guint i = 1; i < contour->len; i++)
            add_cut_segment(kept, contour, i, y, keeps_above);
        if (kept->len == 0)
            continue;
        GwPoint start = gw_outline_segment(kept, 0)->end;
        if (gw_point_distance(start, gw_outline_segment(kept, kept->len - 1)->end) > 0)
            gw_outline_add(kept, (GwSegment){GW_LINE, .end = start});
        gw_add_piece(result, kept, (GwPoint){});
    }
    /* Where the cut parts a contour, its pieces are still linked by lines along the cut. */
    return gw_outline_unite(result);
}

GwOutline *gw_cut_off_mark(const GwOutline *letter, gunichar mark, float height)
{
    bool is_above = gw_mark_anchor_kind(mark) == GW_ANCHOR_TOP;
    return unless_empty(cut(letter, is_above ? height + OVERSHOOT : -OVERSHOOT, is_above));
}

GwOutline *gw_keep_below(const GwOutline *outline, float y)
{
    return unless_empty(cut(outline, y, false));
}

GwOutline *gw_remove_dot(const GwOutline *letter, float x_height)
{
    g_autoptr(GwOutline) stem = select_contours(letter, BELOW_BODY | IN_BODY);
    GwBox box = gw_outline_bounds(stem);
    if (stem->len == letter->len && box.top > JOINED_DOT_HEIGHT * x_height &&
        box.bottom < x_height / 2)
        return cut(stem, x_height, false);
    return g_steal_pointer(&stem);
}
