#include "knots.h"

#include "straights.h"

/* Distances are in pixels, and counts in steps of the ring. */
#define CORNER_REACH 3
#define CORNER_MIN_TURN 0.62f
#define CORNER_CONCENTRATION 0.6f
#define CORNER_ROUNDING 2
#define CORNER_MAX_MOVE 1.4f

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

/* What is known about one point of the ring. */
typedef struct {
    gboolean is_knot, is_corner, ends_line, starts_line, is_inside_line;
    GwLine arriving, leaving;
    GwPoint tangent;
} Mark;

static void mark_straights(const GwRing *ring, const GArray *runs, Mark *marks)
{
    for (guint r = 0; r < runs->len; r++) {
        GwRun run = g_array_index(runs, GwRun, r);
        Mark *first = &marks[run.first % ring->count], *last = &marks[run.last % ring->count];
        first->is_knot = first->starts_line = last->is_knot = last->ends_line = TRUE;
        first->leaving = last->arriving = gw_fit_straight(ring, run);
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
    g_autoptr(GArray) found = find_corners(ring), runs = g_array_new(FALSE, FALSE, sizeof(GwRun));
    int count = (int) found->len;
    g_autofree GwRun *spans = g_new(GwRun, count + 1);
    for (int c = 0; c < count; c++)
        spans[c] =
            (GwRun){g_array_index(found, int, c), g_array_index(found, int, (c + 1) % count) +
                                                      (c + 1 == count ? ring->count : 0)};
    for (int c = 0; c < count; c++) {
        GwRun before = spans[(c + count - 1) % count];
        sharpen_corner(ring, spans[c].first, before.last - before.first,
                       spans[c].last - spans[c].first);
        marks[spans[c].first] = (Mark){.is_knot = TRUE, .is_corner = TRUE};
    }
    for (int c = 0; c < count; c++)
        gw_find_straights(ring, spans[c], TRUE, runs);
    if (count == 0) {
        int start = sharpest_turn(ring);
        gw_find_straights(ring, (GwRun){start, start + ring->count}, FALSE, runs);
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
