#include "knots.h"

#include "stretches.h"

/* In radians. Arcs that stand in for one smooth curve meet at an angle too. */
constexpr float MIN_CURVE_CORNER = 0.6f;
constexpr float MIN_LINE_CORNER = 0.3f;
constexpr float MIN_CAP_TURN = 1.9f;
constexpr float MAX_POINT_TURN = 2.75f;
constexpr float CAP_RULING_SINE = 0.4f;
constexpr float MAX_BRACKET_TURN = 1.0f;
constexpr float MAX_SERIF_TURN = 1.35f;

/* The share of its turn that a corner makes within TURN_REACH. */
constexpr float CONCENTRATION = 0.45f;
constexpr float BRACKET_CONCENTRATION = 0.85f;

/* In pixels. A short flat is believable only where it is ruled or has a corner. The rows are for
 * free and ruled lines, and the columns count corners. */
static const float min_line_lengths[2][3] = {{26, 9, 0}, {12, 3.5f, 0}};
constexpr float MAX_BRACKET_LENGTH = 7.0f;
constexpr float EXTREMUM_FLATNESS = 0.12f;

/* As multiples of the blur, and of the tolerance. */
constexpr float POINT_REACH = 1.0f;
constexpr float NOTCH_REACH = 0.7f;
constexpr float MAX_BEVEL = 1.6f;
constexpr float EXTREMUM_DEPTH = 1.3f;

/* In steps of the ring. */
constexpr int CORNER_SEARCH = 5;
constexpr int TURN_REACH = 3;
constexpr int LINE_TRIM = 3;
constexpr int MIN_GAP = 3;

/* How one stretch meets the next. */
typedef struct {
    int n_corners; /* none if it is smooth, and two for a flat end between them */
    GwKnot corners[2];
} Joint;

static GwKnot make_corner(int index, GwPoint point, GwLine before, GwLine after)
{
    return (GwKnot){index, point, before.direction, after.direction, .is_corner = true};
}

/* The end of a thin stroke or notch, cut across where the ring reaches furthest. */
static Joint make_cap(const GwRing *ring, const GwFinish *finish, int index, GwLine in, GwLine out)
{
    GwPoint ahead = gw_point_direction(out.direction, in.direction);
    GwPoint far = gw_point_step(gw_ring_at(ring, index), ahead, 100);
    GwPoint tip = gw_ring_at(
        ring, gw_ring_find_nearest(ring, index - CORNER_SEARCH, index + CORNER_SEARCH, far));
    GwLine cap = gw_rule_line((GwLine){tip, gw_point_outward(ahead)}, finish,
                              CAP_RULING_SINE * finish->regularity);
    GwPoint first = gw_lines_meet(in, cap, in.centre, 4),
            second = gw_lines_meet(out, cap, out.centre, 4);
    cap.direction = gw_point_direction(first, second);
    /* Edges that have crossed by then end in a point. */
    if (gw_point_cross(ahead, cap.direction) * gw_ring_turn(ring, index, CORNER_SEARCH) <= 0)
        return (Joint){1, {make_corner(index, tip, in, out)}};
    Joint joint = {2, {make_corner(index, first, in, cap), make_corner(index, second, cap, out)}};
    joint.corners[0].starts_line = true;
    return joint;
}

/* Two stretches may meet at an angle only because a tight curve lies between them. The ring then
 * takes longer to turn than blur explains. */
static bool turns_at_once(const GwRing *ring, const GwFinish *finish, int index, float turn)
{
    float most = 0;
    for (int i = index - 2; i <= index + 2; i++)
        most = MAX(most, fabsf(gw_ring_turn(ring, i, TURN_REACH)));
    if (turn < 0 && finish->has_brackets)
        return most > MIN(-BRACKET_CONCENTRATION * turn, MAX_BRACKET_TURN);
    /* Outer corners are blurred the most. */
    return most > (turn > 0 ? 0.7f : 1) *
                      MIN(CONCENTRATION * fabsf(turn), TURN_REACH * GW_RING_STEP / finish->blur);
}

/* Whether @slope is the underside of a serif that leaves @stem. */
static bool is_bracket(const GwStretch *stem, const GwStretch *slope, float turn)
{
    return turn < 0 && turn > -MAX_SERIF_TURN && stem->is_ruled && !slope->is_ruled &&
           gw_stretch_length(slope) < MAX_BRACKET_LENGTH &&
           gw_stretch_length(stem) > 2 * MAX_BRACKET_LENGTH;
}

static Joint join(const GwRing *ring, const GwFinish *finish, const GwStretch *a,
                  const GwStretch *b)
{
    GwPoint near = gw_ring_at(ring, b->first);
    GwLine in = gw_stretch_tangent(a, near), out = gw_stretch_tangent(b, near);
    float signed_turn = gw_point_turn(in.direction, out.direction), turn = fabsf(signed_turn);
    bool are_lines = a->curvature == 0 && b->curvature == 0;
    float shorter = MIN(gw_stretch_length(a), gw_stretch_length(b));
    if (turn < (are_lines && shorter > min_line_lengths[0][1] ? MIN_LINE_CORNER : MIN_CURVE_CORNER))
        return (Joint){};
    if (finish->blur > GW_FAITHFUL_FINISH.blur &&
        (is_bracket(a, b, signed_turn) || is_bracket(b, a, signed_turn)))
        return (Joint){};
    if (turn < MIN_CAP_TURN && !turns_at_once(ring, finish, b->first, signed_turn))
        return (Joint){};

    GwPoint tip = gw_lines_meet(in, out, near, 8);
    bool do_meet = gw_point_distance(tip, near) > 0 && turn < MAX_POINT_TURN;
    tip = gw_lines_meet(gw_stretch_tangent(a, tip), gw_stretch_tangent(b, tip), tip, 2);
    int index = gw_ring_find_nearest(ring, b->first - CORNER_SEARCH, b->first + CORNER_SEARCH, tip);
    if (do_meet && gw_point_distance(tip, gw_ring_at(ring, index)) <
                       (signed_turn > 0 ? POINT_REACH : NOTCH_REACH) * finish->blur)
        return (Joint){
            1,
            {make_corner(b->first, tip, gw_stretch_tangent(a, tip), gw_stretch_tangent(b, tip))}};
    return turn > MIN_CAP_TURN ? make_cap(ring, finish, b->first, in, out) : (Joint){};
}

static void add_line_end(GArray *knots, const GwRing *ring, GwLine line, int index, bool starts)
{
    GwKnot knot = {index, gw_line_project(line, gw_ring_at(ring, index)), line.direction,
                   line.direction, .starts_line = starts};
    g_array_append_val(knots, knot);
}

/* Adds the corners that open @stretch, and its ends if it is a line. */
static void add_stretch(GArray *knots, const GwRing *ring, const GwStretch *stretch,
                        const Joint *opening, const Joint *closing)
{
    g_array_append_vals(knots, opening->corners, (guint) opening->n_corners);
    int corners = (opening->n_corners > 0) + (closing->n_corners > 0);
    if (stretch->curvature != 0 ||
        gw_stretch_length(stretch) < min_line_lengths[stretch->is_ruled][corners])
        return;
    /* A line reaches a little way into the curve that it runs on to. */
    if (opening->n_corners > 0)
        g_array_index(knots, GwKnot, knots->len - 1).starts_line = true;
    else
        add_line_end(knots, ring, stretch->line, stretch->first + LINE_TRIM, true);
    if (closing->n_corners == 0)
        add_line_end(knots, ring, stretch->line, stretch->last - LINE_TRIM, false);
}

/* Removes each short stretch that only cuts off the outer corner between its neighbours. */
static void remove_bevels(GArray *stretches, const GwRing *ring, const GwFinish *finish)
{
    for (guint i = 0; i < stretches->len && stretches->len > 3; i++) {
        GwStretch *all = &g_array_index(stretches, GwStretch, 0), bevel = all[i];
        GwStretch *before = &all[(i + stretches->len - 1) % stretches->len],
                  *after = &all[(i + 1) % stretches->len];
        float length = gw_stretch_length(&bevel);
        if (length > MAX_BEVEL * finish->blur ||
            length > MIN(gw_stretch_length(before), gw_stretch_length(after)))
            continue;
        GwStretch a = *before, b = *after;
        a.last += (bevel.last - bevel.first) / 2;
        b.first -= (bevel.last - bevel.first + 1) / 2;
        Joint joint = join(ring, finish, &a, &b);
        if (joint.n_corners != 1 ||
            gw_point_cross(joint.corners[0].arriving, joint.corners[0].leaving) < 0.5f)
            continue;
        *before = a;
        *after = b;
        g_array_remove_index(stretches, i);
    }
}

static GArray *find_corners_and_lines(const GwRing *ring, const GwFinish *finish)
{
    g_autoptr(GArray) found = gw_find_stretches(ring, finish);
    remove_bevels(found, ring, finish);
    const GwStretch *stretches = &g_array_index(found, GwStretch, 0);
    g_autofree Joint *joints = g_new(Joint, found->len);
    for (guint i = 0; i < found->len; i++)
        joints[i] =
            join(ring, finish, &stretches[(i + found->len - 1) % found->len], &stretches[i]);
    GArray *knots = g_array_new(false, false, sizeof(GwKnot));
    for (guint i = 0; i < found->len; i++)
        add_stretch(knots, ring, &stretches[i], &joints[i], &joints[(i + 1) % found->len]);
    return knots;
}

/* How many steps from @index towards @limit stay within @depth below it along @axis. Returns -1 on
 * meeting the limit or a higher point first. */
static int steps_within(const GwRing *ring, int index, int limit, GwPoint axis, float depth)
{
    float peak = gw_point_dot(gw_ring_at(ring, index), axis);
    for (int steps = 0; steps < ABS(limit - index); steps++) {
        float height =
            gw_point_dot(gw_ring_at(ring, index + (limit > index ? 1 + steps : -1 - steps)), axis);
        if (height < peak - depth)
            return steps;
        if (height > peak)
            break;
    }
    return -1;
}

/* Appends the extrema from @first to @last, whose slopes may reach @margin further. */
static void add_extrema(GArray *knots, const GwRing *ring, int first, int last, int margin,
                        float depth)
{
    static const GwPoint axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int from = first - margin, to = last + margin, gap = margin > 0 ? 0 : MIN_GAP;
    int earliest = first + gap;
    for (int i = first; i < last; i++) {
        for (gsize a = 0; a < G_N_ELEMENTS(axes); a++) {
            if (steps_within(ring, i, from, axes[a], depth) < 0 ||
                steps_within(ring, i, to, axes[a], depth) < 0)
                continue;
            /* Noise decides which point of a flat peak is highest, so take its middle. */
            float flat = MIN(depth, EXTREMUM_FLATNESS);
            int middle = i + (steps_within(ring, i, to, axes[a], flat) -
                              steps_within(ring, i, from, axes[a], flat)) /
                                 2;
            if (middle < earliest || middle >= last - gap)
                continue;
            GwPoint along = gw_point_outward(axes[a]);
            along = gw_point_scale(
                along,
                copysignf(1, gw_point_dot(along, gw_ring_heading(ring, middle - 2, middle + 2))));
            g_array_append_val(knots, ((GwKnot){middle, gw_ring_at(ring, middle), along, along}));
            earliest = middle + 2;
        }
    }
}

static void add_smooth(GArray *knots, const GwRing *ring, int index)
{
    GwPoint heading = gw_ring_heading(ring, index - 1, index + 1);
    g_array_append_val(knots, ((GwKnot){index, gw_ring_at(ring, index), heading, heading}));
}

/* A ring with no corner or line opens halfway between two extrema, so that neither is missed. */
static int find_slope(const GwRing *ring)
{
    return gw_ring_find_nearest(ring, 0, ring->count - 1,
                                gw_point_add(gw_ring_at(ring, 0), (GwPoint){1e3f, 1e3f}));
}

GArray *gw_find_knots(const GwRing *ring, const GwFinish *finish)
{
    g_autoptr(GArray) firm = find_corners_and_lines(ring, finish);
    GArray *knots = g_array_new(false, false, sizeof(GwKnot));
    float depth = EXTREMUM_DEPTH * finish->tolerance;
    for (guint i = 0; i < firm->len; i++) {
        GwKnot knot = g_array_index(firm, GwKnot, i);
        int next = g_array_index(firm, GwKnot, (i + 1) % firm->len).index;
        g_array_append_val(knots, knot);
        if (!knot.starts_line)
            add_extrema(knots, ring, knot.index, next + (i + 1 == firm->len ? ring->count : 0), 0,
                        depth);
    }
    if (firm->len == 0) {
        int start = find_slope(ring);
        add_extrema(knots, ring, start, start + ring->count, ring->count / 2, depth);
    }
    if (knots->len == 0)
        add_smooth(knots, ring, 0);
    if (knots->len == 1)
        add_smooth(knots, ring, g_array_index(knots, GwKnot, 0).index + ring->count / 2);
    return knots;
}
