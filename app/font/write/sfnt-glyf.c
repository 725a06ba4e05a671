#include "sfnt-glyf.h"

#include "quadratic.h"
#include "sfnt.h"

enum {
    ON_CURVE = 1,
    X_IS_BYTE = 2,
    X_SAME_OR_POSITIVE = 16,
    /* The flags for y are those for x, shifted left by one. */
};

typedef struct {
    int at[2];
    bool is_on_curve;
} Point;

static void add_point(GArray *points, GwPoint point, bool is_on_curve)
{
    Point rounded = {{(int) lrintf(point.x), (int) lrintf(point.y)}, is_on_curve};
    g_array_append_val(points, rounded);
}

/* TrueType leaves out a point midway between two controls. */
static bool end_is_implied(const GwSegment *segment, const GwSegment *next)
{
    return segment->verb == GW_QUAD && next->verb == GW_QUAD &&
           gw_point_distance(gw_point_mix(segment->controls[0], next->controls[0], 0.5f),
                             segment->end) < 0.2f;
}

/* Appends the contour that opens at segment @index, and returns the index after it. */
static guint add_contour(GArray *points, const GwOutline *outline, guint index)
{
    guint end = index + 1;
    while (end < outline->len && gw_outline_segment(outline, end)->verb != GW_MOVE)
        end++;
    const GwSegment *move = gw_outline_segment(outline, index);
    const GwSegment *last = gw_outline_segment(outline, end - 1);
    if (last == move || !end_is_implied(last, &move[1]))
        add_point(points, move->end, true);
    for (const GwSegment *segment = move + 1; segment <= last; segment++) {
        if (segment->verb == GW_QUAD)
            add_point(points, segment->controls[0], false);
        if (segment < last && !end_is_implied(segment, &segment[1]))
            add_point(points, segment->end, true);
    }
    return end;
}

static void put_points(GByteArray *glyf, const GArray *points)
{
    g_autoptr(GByteArray) xs = g_byte_array_new(), ys = g_byte_array_new();
    Point previous = {};
    for (guint i = 0; i < points->len; i++) {
        Point point = g_array_index(points, Point, i);
        guint flags = point.is_on_curve ? ON_CURVE : 0;
        for (int axis = 0; axis < 2; axis++) {
            int delta = point.at[axis] - previous.at[axis];
            if (delta == 0) {
                flags |= X_SAME_OR_POSITIVE << axis;
            } else if (ABS(delta) <= G_MAXUINT8) {
                flags |= (X_IS_BYTE | (delta > 0 ? X_SAME_OR_POSITIVE : 0)) << axis;
                gw_put8(axis == 0 ? xs : ys, ABS(delta));
            } else {
                gw_put16(axis == 0 ? xs : ys, delta);
            }
        }
        gw_put8(glyf, flags);
        previous = point;
    }
    g_byte_array_append(glyf, xs->data, xs->len);
    g_byte_array_append(glyf, ys->data, ys->len);
}

GwGlyfEntry gw_glyf_append(GByteArray *glyf, const GwOutline *outline)
{
    GwGlyfEntry entry = {.box = GW_EMPTY_BOX, .start = glyf->len};
    if (outline->len == 0)
        return entry;
    g_autoptr(GwOutline) clockwise = gw_outline_to_quadratic(outline);
    gw_outline_reverse(clockwise);
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Point));
    GByteArray *ends = g_byte_array_new();
    for (guint index = 0; index < clockwise->len; entry.contours++) {
        index = add_contour(points, clockwise, index);
        gw_put16(ends, (int) points->len - 1);
    }
    for (guint i = 0; i < points->len; i++) {
        const int *at = g_array_index(points, Point, i).at;
        gw_box_include(&entry.box, (GwPoint){(float) at[0], (float) at[1]});
    }

    gw_put_fields(glyf, entry.contours, (int) entry.box.left, (int) entry.box.bottom,
                  (int) entry.box.right, (int) entry.box.top);
    gw_put_part(glyf, ends);
    gw_put16(glyf, 0); /* no hinting instructions */
    put_points(glyf, points);
    while (glyf->len % 4 != 0)
        gw_put8(glyf, 0);
    entry.points = (int) points->len;
    entry.length = glyf->len - entry.start;
    return entry;
}
