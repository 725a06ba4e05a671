#include "knots.h"

/* Distances are in pixels, and counts in steps of the ring. */
#define CORNER_REACH 3
#define CORNER_MIN_TURN 0.62f
#define CORNER_CONCENTRATION 0.6f
#define CORNER_ROUNDING 2
#define CORNER_MAX_MOVE 1.4f

#define STRAIGHT_TOLERANCE 0.3f
#define STRAIGHT_MIN_STEPS 18
#define STRAIGHT_MAX_BOW 0.11f
#define STRAIGHT_MAX_TRIM 8
#define SNAP_DISTANCE 0.8f
#define SNAP_SLOPE 0.1f

#define EXTREMUM_MIN_DEPTH 0.35f
#define EXTREMUM_FLATNESS 0.08f
#define KNOT_MIN_GAP 3

static float turn_at(const GwRing *ring, int index, int reach)
{
    GwPoint in = gw_ring_heading(ring, index - reach, index);
    GwPoint out = gw_ring_heading(ring, index, index + reach);
    return fabsf(atan2f(gw_point_cross(in, out), gw_point_dot(in, out)));
}

/* A corner turns at once; a tight curve turns twice as much over twice the length. */
static GArray *find_corners(const GwRing *ring)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(int));
    if (ring->count < 6 * CORNER_REACH)
        return corners;
    g_autofree float *turns = g_new(float, ring->count);
    for (int i = 0; i < ring->count; i++)
        turns[i] = turn_at(ring, i, CORNER_REACH);
    for (int i = 0; i < ring->count; i++) {
        gboolean is_peak = turns[i] > CORNER_MIN_TURN;
        for (int d = 1; d <= CORNER_REACH && is_peak; d++)
            is_peak = turns[i] > turns[(i + d) % ring->count] &&
                      turns[i] >= turns[(i - d + ring->count) % ring->count];
        if (is_peak && turns[i] > CORNER_CONCENTRATION * turn_at(ring, i, 2 * CORNER_REACH))
            g_array_append_val(corners, i);
    }
    return corners;
}

/* Extends the edges on both sides until they meet. @before and @after are the steps to the
 * neighbouring corners. */
static void sharpen_corner(GwRing *ring, int index, int before, int after)
{
    int near_before = MIN(CORNER_ROUNDING, (before - 1) / 2);
    int near_after = MIN(CORNER_ROUNDING, (after - 1) / 2);
    int far_before = MIN(3 * CORNER_ROUNDING, before - near_before);
    int far_after = MIN(3 * CORNER_ROUNDING, after - near_after);
    GwPoint tip = gw_lines_meet(gw_ring_fit_line(ring, index - far_before, index - near_before),
                                gw_ring_fit_line(ring, index + near_after, index + far_after),
                                gw_ring_at(ring, index), CORNER_MAX_MOVE);
    for (int d = 1 - near_before; d < near_after; d++) {
        int end = d < 0 ? -near_before : near_after;
        *gw_ring_slot(ring, index + d) =
            gw_point_mix(tip, gw_ring_at(ring, index + end), (float) d / (float) end);
    }
}

static gboolean is_straight(const GwRing *ring, int first, int last)
{
    GwLine chord = {gw_ring_at(ring, first), gw_ring_heading(ring, first, last)};
    float low = 0, high = 0;
    for (int i = first + 1; i < last; i++) {
        float offset = gw_line_offset(chord, gw_ring_at(ring, i));
        low = MIN(low, offset);
        high = MAX(high, offset);
    }
    /* The two sides of a hairline lie along one chord, but double back. */
    float length = gw_point_distance(chord.centre, gw_ring_at(ring, last));
    return high - low <= STRAIGHT_TOLERANCE * (1 + length / 40) &&
           length > 0.8f * GW_RING_STEP * (float) (last - first);
}

/* Any arc has a part that passes is_straight(), but its middle bows as much as its ends. */
static gboolean is_flat_inside(const GwRing *ring, int first, int last)
{
    int margin = (last - first) / 7, middle = (first + last) / 2;
    GwLine chord = {gw_ring_at(ring, first + margin),
                    gw_ring_heading(ring, first + margin, last - margin)};
    GwPoint centre = gw_ring_fit_line(ring, middle - margin, middle + margin).centre;
    return fabsf(gw_line_offset(chord, centre)) <=
           STRAIGHT_MAX_BOW * (1 + (float) (last - first) / 100);
}

typedef struct {
    int first, last;
} Run;

static Run longest_straight_run(const GwRing *ring, Run span)
{
    Run best = {0};
    for (int first = span.first, last = first; first + STRAIGHT_MIN_STEPS <= span.last; first++) {
        last = MAX(last, first + STRAIGHT_MIN_STEPS - 1);
        gboolean grew = FALSE;
        for (; last < span.last && is_straight(ring, first, last + 1); last++)
            grew = TRUE;
        if (grew && last - first > best.last - best.first && is_flat_inside(ring, first, last))
            best = (Run){first, last};
    }
    return best;
}

/* A run reaches a little way into the curves at its ends, unless it ends with its span. */
static Run trim_run(const GwRing *ring, Run run, Run span)
{
    int most = MIN(STRAIGHT_MAX_TRIM, (run.last - run.first) / 4);
    GwLine line = gw_ring_fit_line(ring, run.first + most, run.last - most);
    Run trimmed = run;
    while (trimmed.first < run.first + most &&
           fabsf(gw_line_offset(line, gw_ring_at(ring, trimmed.first))) > EXTREMUM_FLATNESS)
        trimmed.first++;
    while (trimmed.last > run.last - most &&
           fabsf(gw_line_offset(line, gw_ring_at(ring, trimmed.last))) > EXTREMUM_FLATNESS)
        trimmed.last--;
    return (Run){run.first - span.first < KNOT_MIN_GAP ? span.first : trimmed.first,
                 span.last - run.last < KNOT_MIN_GAP ? span.last : trimmed.last};
}

/* Appends the straight runs of @span in order. One between corners may be of any length. */
static void find_straights(const GwRing *ring, Run span, gboolean between_corners, GArray *runs)
{
    if (between_corners && is_straight(ring, span.first, span.last)) {
        g_array_append_val(runs, span);
        return;
    }
    Run run = longest_straight_run(ring, span);
    if (run.first == run.last)
        return;
    run = trim_run(ring, run, span);
    find_straights(ring, (Run){span.first, run.first}, FALSE, runs);
    g_array_append_val(runs, run);
    find_straights(ring, (Run){run.last, span.last}, FALSE, runs);
}

static GwLine fit_edge(const GwRing *ring, Run run)
{
    GwLine line = gw_ring_fit_line(ring, run.first, run.last);
    float slope = MIN(SNAP_SLOPE, SNAP_DISTANCE / (GW_RING_STEP * (float) (run.last - run.first)));
    if (fabsf(line.direction.x) < slope)
        line.direction = (GwPoint){0, copysignf(1, line.direction.y)};
    else if (fabsf(line.direction.y) < slope)
        line.direction = (GwPoint){copysignf(1, line.direction.x), 0};
    return line;
}

/* What is known about one point of the ring. */
typedef struct {
    gboolean is_knot, is_corner, ends_line, starts_line, is_inside_line;
    GwLine arriving, leaving;
    GwPoint tangent;
} Mark;

static void mark_straights(const GwRing *ring, const GArray *runs, Mark *marks)
{
    for (guint r = 0; r < runs->len; r++) {
        Run run = g_array_index(runs, Run, r);
        Mark *first = &marks[run.first % ring->count], *last = &marks[run.last % ring->count];
        first->is_knot = first->starts_line = last->is_knot = last->ends_line = TRUE;
        first->leaving = last->arriving = fit_edge(ring, run);
        for (int i = run.first + 1; i < run.last; i++)
            marks[i % ring->count].is_inside_line = TRUE;
    }
}

/* How many steps from @index, in @direction, stay within @depth below it along @axis.
 * Returns -1 on meeting a knot or a higher point first. */
static int steps_within(const GwRing *ring, const Mark *marks, int index, int direction,
                        GwPoint axis, float depth)
{
    float peak = gw_point_dot(gw_ring_at(ring, index), axis);
    for (int steps = 0; steps < ring->count; steps++) {
        int next = index + direction * (steps + 1);
        float height = gw_point_dot(gw_ring_at(ring, next), axis);
        if (height < peak - depth)
            return steps;
        if (height > peak || marks[(next + ring->count) % ring->count].is_knot)
            break;
    }
    return -1;
}

static void mark_extremum(GwRing *ring, Mark *marks, int index, GwPoint axis)
{
    if (marks[index].is_inside_line ||
        steps_within(ring, marks, index, -1, axis, EXTREMUM_MIN_DEPTH) < 0 ||
        steps_within(ring, marks, index, 1, axis, EXTREMUM_MIN_DEPTH) < 0)
        return;
    /* Noise decides which point of a flat peak is highest, so take its middle. */
    int middle = index + ring->count +
                 (steps_within(ring, marks, index, 1, axis, EXTREMUM_FLATNESS) -
                  steps_within(ring, marks, index, -1, axis, EXTREMUM_FLATNESS)) /
                     2;
    for (int d = 1 - KNOT_MIN_GAP; d < KNOT_MIN_GAP; d++)
        if (marks[(middle + d) % ring->count].is_knot)
            return;
    GwPoint along = {axis.y, axis.x};
    float sign = copysignf(1, gw_point_dot(along, gw_ring_heading(ring, middle - 2, middle + 2)));
    marks[middle % ring->count] = (Mark){.is_knot = TRUE, .tangent = gw_point_scale(along, sign)};
}

static GwKnot make_knot(const GwRing *ring, const Mark *mark, int index)
{
    GwKnot knot = {index, gw_ring_at(ring, index), mark->tangent, mark->tangent, mark->starts_line};
    if (mark->ends_line && mark->starts_line) {
        GwPoint between = gw_point_mix(gw_line_project(mark->arriving, knot.point),
                                       gw_line_project(mark->leaving, knot.point), 0.5f);
        knot.point = gw_lines_meet(mark->arriving, mark->leaving, between, CORNER_MAX_MOVE);
    } else if (mark->ends_line || mark->starts_line) {
        GwLine line = mark->ends_line ? mark->arriving : mark->leaving;
        knot.point = gw_line_project(line, knot.point);
        if (!mark->is_corner)
            knot.arriving = knot.leaving = line.direction;
    }
    return knot;
}

static int sharpest_turn(const GwRing *ring)
{
    int sharpest = 0;
    float most = 0;
    for (int i = 0; i < ring->count; i++) {
        float turn = turn_at(ring, i, CORNER_REACH);
        if (turn > most) {
            sharpest = i;
            most = turn;
        }
    }
    return sharpest;
}

static void mark_corners_and_straights(GwRing *ring, Mark *marks)
{
    g_autoptr(GArray) found = find_corners(ring), runs = g_array_new(FALSE, FALSE, sizeof(Run));
    int count = (int) found->len;
    g_autofree Run *spans = g_new(Run, count + 1);
    for (int c = 0; c < count; c++)
        spans[c] = (Run){g_array_index(found, int, c), g_array_index(found, int, (c + 1) % count) +
                                                           (c + 1 == count ? ring->count : 0)};
    for (int c = 0; c < count; c++) {
        Run before = spans[(c + count - 1) % count];
        sharpen_corner(ring, spans[c].first, before.last - before.first,
                       spans[c].last - spans[c].first);
        marks[spans[c].first] = (Mark){.is_knot = TRUE, .is_corner = TRUE};
    }
    for (int c = 0; c < count; c++)
        find_straights(ring, spans[c], TRUE, runs);
    if (count == 0) {
        int start = sharpest_turn(ring);
        find_straights(ring, (Run){start, start + ring->count}, FALSE, runs);
    }
    mark_straights(ring, runs, marks);
}

GArray *gw_find_knots(GwRing *ring)
{
    static const GwPoint axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    g_autofree Mark *marks = g_new0(Mark, ring->count);
    mark_corners_and_straights(ring, marks);
    for (int i = 0; i < ring->count; i++)
        for (gsize axis = 0; axis < G_N_ELEMENTS(axes); axis++)
            mark_extremum(ring, marks, i, axes[axis]);

    GArray *knots = g_array_new(FALSE, FALSE, sizeof(GwKnot));
    for (int i = 0; i < ring->count; i++) {
        if (marks[i].is_knot || (i == ring->count - 1 && knots->len == 0)) {
            GwKnot knot = make_knot(ring, &marks[i], i);
            g_array_append_val(knots, knot);
        }
    }
    return knots;
}
