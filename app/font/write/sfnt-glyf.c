#include "sfnt-glyf.h"

#include "sfnt.h"

/* In font units. */
#define TOLERANCE 1.0f
#define MAX_LEAD 4.0f
#define MAX_PIECES 16

enum {
    ON_CURVE = 1,
    X_IS_BYTE = 2,
    X_SAME_OR_POSITIVE = 16,
    /* The flags for y are those for x, shifted left by one. */
};

typedef struct {
    int at[2];
    gboolean is_on_curve;
} Point;

static void add_point(GArray *points, GwPoint point, gboolean is_on_curve)
{
    Point rounded = {{(int) lrintf(point.x), (int) lrintf(point.y)}, is_on_curve};
    g_array_append_val(points, rounded);
}

/* The control of quadratic piece @piece of @count. The end ones keep the cubic's tangents. */
static GwPoint spline_control(const GwPoint curve[4], int piece, int count)
{
    if (count == 1)
        return gw_lines_meet((GwLine){curve[0], gw_point_direction(curve[0], curve[1])},
                             (GwLine){curve[3], gw_point_direction(curve[3], curve[2])},
                             gw_point_mix(curve[1], curve[2], 0.5f),
                             gw_point_distance(curve[0], curve[3]));
    float t0 = (float) piece / (float) count, t1 = (float) (piece + 1) / (float) count;
    GwPoint p0 = gw_cubic_at(curve, t0), p3 = gw_cubic_at(curve, t1);
    GwPoint a = gw_cubic_at(curve, (2 * t0 + t1) / 3), b = gw_cubic_at(curve, (t0 + 2 * t1) / 3);
    /* Where each end's tangent would put the control, from four points of the piece. */
    GwPoint from_start = {(-5 * p0.x + 18 * a.x - 9 * b.x + 2 * p3.x) / 4 - p0.x / 2,
                          (-5 * p0.y + 18 * a.y - 9 * b.y + 2 * p3.y) / 4 - p0.y / 2};
    GwPoint from_end = {(-5 * p3.x + 18 * b.x - 9 * a.x + 2 * p0.x) / 4 - p3.x / 2,
                        (-5 * p3.y + 18 * b.y - 9 * a.y + 2 * p0.y) / 4 - p3.y / 2};
    return gw_point_mix(from_start, from_end, (float) piece / (float) (count - 1));
}

static gboolean spline_fits(const GwPoint curve[4], const GwPoint *controls, int count)
{
    for (int piece = 0; piece < count; piece++) {
        GwPoint control = controls[piece];
        GwPoint start = piece == 0 ? curve[0] : gw_point_mix(controls[piece - 1], control, 0.5f);
        GwPoint end =
            piece == count - 1 ? curve[3] : gw_point_mix(control, controls[piece + 1], 0.5f);
        for (int quarter = 1; quarter <= 4; quarter++) {
            float t = (float) quarter / 4;
            GwPoint ours =
                gw_point_mix(gw_point_mix(start, control, t), gw_point_mix(control, end, t), t);
            /* Running ahead along the curve is no error, so only the offset from it counts. */
            float time = ((float) piece + t) / (float) count;
            GwLine tangent = {gw_cubic_at(curve, time),
                              gw_point_direction(gw_cubic_at(curve, time - 0.01f),
                                                 gw_cubic_at(curve, time + 0.01f))};
            if (fabsf(gw_line_offset(tangent, ours)) > TOLERANCE ||
                gw_point_distance(ours, tangent.centre) > MAX_LEAD)
                return FALSE;
        }
    }
    return TRUE;
}

/* TrueType implies a point midway between two controls, so a spline needs only its controls. */
static void add_cubic_controls(GArray *points, const GwPoint curve[4])
{
    GwPoint controls[MAX_PIECES];
    int count = 0;
    do {
        count++;
        for (int piece = 0; piece < count; piece++)
            controls[piece] = spline_control(curve, piece, count);
    } while (count < MAX_PIECES && !spline_fits(curve, controls, count));
    for (int piece = 0; piece < count; piece++)
        add_point(points, controls[piece], FALSE);
}

static gboolean end_is_implied(const GwSegment *segment, const GwSegment *next)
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
    if (end == index + 1 || !end_is_implied(gw_outline_segment(outline, end - 1), &move[1]))
        add_point(points, move->end, TRUE);
    for (index++; index < outline->len; index++) {
        const GwSegment *segment = gw_outline_segment(outline, index);
        if (segment->verb == GW_MOVE)
            break;
        GwPoint curve[4];
        gw_outline_get_cubic(outline, index, curve);
        if (segment->verb == GW_CUBIC)
            add_cubic_controls(points, curve);
        else if (segment->verb == GW_QUAD)
            add_point(points, segment->controls[0], FALSE);
        gboolean is_last = index + 1 == outline->len || segment[1].verb == GW_MOVE;
        if (!is_last && !end_is_implied(segment, &segment[1]))
            add_point(points, segment->end, TRUE);
    }
    return index;
}

static void put_points(GByteArray *glyf, const GArray *points)
{
    g_autoptr(GByteArray) xs = g_byte_array_new(), ys = g_byte_array_new();
    Point previous = {0};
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
    g_autoptr(GwOutline) clockwise = g_array_copy((GwOutline *) outline);
    gw_outline_reverse(clockwise);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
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
