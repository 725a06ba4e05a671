#include "quadratic.h"

#include "cubic.h"
#include "grid.h"

/* In font units. */
constexpr float TOLERANCE = 1.1f;
constexpr int MAX_PIECES = 16;

typedef struct {
    GwPoint controls[MAX_PIECES];
    int count;
} Spline;

/* The control of piece @piece of @count. The end ones keep the cubic's tangents. */
static GwPoint place_control(const GwCubic *curve, int piece, int count)
{
    GwCubic part =
        gw_cubic_part(curve, (float) piece / (float) count, (float) (piece + 1) / (float) count);
    return gw_point_mix(gw_point_mix(part.p[0], part.p[1], 1.5f),
                        gw_point_mix(part.p[3], part.p[2], 1.5f),
                        (float) piece / (float) (count - 1));
}

static bool make_spline(const GwCubic *curve, int count, Spline *spline)
{
    spline->count = count;
    if (count > 1) {
        for (int piece = 0; piece < count; piece++)
            spline->controls[piece] = place_control(curve, piece, count);
        return true;
    }
    GwLine start = {curve->p[0], gw_cubic_heading(curve, 0)};
    float reaches[2];
    if (!gw_cubic_find_apex(start, (GwLine){curve->p[3], gw_cubic_heading(curve, 1)}, reaches))
        return false;
    spline->controls[0] = gw_point_step(start.centre, start.direction, reaches[0]);
    return true;
}

static GwPoint end_of(const Spline *spline, const GwCubic *curve, int piece)
{
    if (piece < 0 || piece == spline->count - 1)
        return curve->p[piece < 0 ? 0 : 3];
    return gw_point_mix(spline->controls[piece], spline->controls[piece + 1], 0.5f);
}

static bool follows(const Spline *spline, const GwCubic *curve)
{
    for (int piece = 0; piece < spline->count; piece++) {
        GwPoint start = end_of(spline, curve, piece - 1), end = end_of(spline, curve, piece);
        GwPoint control = spline->controls[piece];
        for (int quarter = 1; quarter <= 4; quarter++) {
            float t = (float) quarter / 4, time = ((float) piece + t) / (float) spline->count;
            GwPoint ours =
                gw_point_mix(gw_point_mix(start, control, t), gw_point_mix(control, end, t), t);
            time = gw_cubic_approach(curve, ours, gw_cubic_approach(curve, ours, time));
            if (gw_point_distance(ours, gw_cubic_at(curve->p, time)) > TOLERANCE)
                return false;
        }
    }
    return true;
}

/* Drops any control that lands on the point before it or on the end. */
static void round_spline(Spline *spline, const GwCubic *curve)
{
    float extrema[GW_MAX_EXTREMA];
    bool is_monotone = gw_cubic_find_extrema(curve, extrema) == 0;
    GwPoint previous = curve->p[0];
    int kept = 0;
    for (int piece = 0; piece < spline->count; piece++) {
        GwPoint *control = &spline->controls[piece], end = curve->p[piece == 0 ? 0 : 3];
        if (spline->count > 1 && (piece == 0 || piece == spline->count - 1))
            *control = gw_point_add(end, gw_round_handle(gw_point_sub(*control, end)));
        if (is_monotone)
            *control = gw_box_clamp(gw_box_between(previous, curve->p[3]), *control);
        *control = gw_point_round(*control);
        if (gw_point_distance(*control, previous) > 0 &&
            gw_point_distance(*control, curve->p[3]) > 0)
            previous = spline->controls[kept++] = *control;
    }
    spline->count = kept;
}

static void add_spline(GwOutline *outline, const GwCubic *curve)
{
    Spline spline;
    for (int count = 1; count <= MAX_PIECES; count++)
        if (make_spline(curve, count, &spline) && follows(&spline, curve))
            break;
    round_spline(&spline, curve);
    if (spline.count == 0)
        gw_outline_add(outline, (GwSegment){GW_LINE, .end = curve->p[3]});
    for (int piece = 0; piece < spline.count; piece++)
        gw_outline_add(
            outline, (GwSegment){GW_QUAD, {spline.controls[piece]}, end_of(&spline, curve, piece)});
}

GwOutline *gw_outline_to_quadratic(const GwOutline *outline)
{
    GwOutline *quadratic = gw_outline_new();
    for (guint i = 0; i < outline->len; i++) {
        GwCubic curve;
        if (gw_outline_segment(outline, i)->verb == GW_CUBIC) {
            gw_outline_get_cubic(outline, i, curve.p);
            add_spline(quadratic, &curve);
        } else {
            gw_outline_add(quadratic, *gw_outline_segment(outline, i));
        }
    }
    return quadratic;
}
