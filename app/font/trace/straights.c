#include "straights.h"

/* Distances are in pixels, and counts in steps of the ring. */
#define TOLERANCE 0.3f
#define MAX_BOW 0.1f
#define SNAP_DISTANCE 1.1f
#define SNAP_SLOPE 0.1f

/* A short flat is believable only where it is level or upright, or leaves a corner. */
#define MIN_STEPS 16
#define MIN_FREE_STEPS 40

#define MAX_TRIM 8
#define TRIM_DISTANCE 0.08f

/* How far from a corner its bluntness may still bend an edge, and by how much. */
#define CORNER_STEPS 9
#define CORNER_TOLERANCE 0.45f

/* Room for a curve between two straight edges that have no corner between them. */
#define BLEND_STEPS 6

/* A stretch of the ring, and whether it has a corner at each end. */
typedef struct {
    GwRun run;
    gboolean from_corner, to_corner;
} Span;

static int count_steps(GwRun run)
{
    return run.last - run.first;
}

static gboolean is_straight(const GwRing *ring, GwRun run)
{
    GwLine chord = {gw_ring_at(ring, run.first), gw_ring_heading(ring, run.first, run.last)};
    float low = 0, high = 0;
    for (int i = run.first + 1; i < run.last; i++) {
        float offset = gw_line_offset(chord, gw_ring_at(ring, i));
        low = MIN(low, offset);
        high = MAX(high, offset);
    }
    /* The two sides of a hairline lie along one chord, but double back. */
    float length = gw_point_distance(chord.centre, gw_ring_at(ring, run.last));
    return high - low <= TOLERANCE * (1 + length / 30) &&
           length > 0.8f * GW_RING_STEP * (float) count_steps(run);
}

/* Any arc has a part that passes is_straight(), but its middle bows as much as its ends. */
static gboolean is_flat_inside(const GwRing *ring, GwRun run)
{
    int margin = count_steps(run) / 7, middle = (run.first + run.last) / 2;
    GwLine chord = {gw_ring_at(ring, run.first + margin),
                    gw_ring_heading(ring, run.first + margin, run.last - margin)};
    GwPoint centre = gw_ring_fit_line(ring, middle - margin, middle + margin).centre;
    float length = (float) count_steps(run) / MIN_FREE_STEPS;
    return fabsf(gw_line_offset(chord, centre)) <= MAX_BOW * (0.6f + length * length);
}

GwLine gw_fit_straight(const GwRing *ring, GwRun run)
{
    int margin = MIN(2, count_steps(run) / 4);
    GwLine line = gw_ring_fit_line(ring, run.first + margin, run.last - margin);
    float slope = MIN(SNAP_SLOPE, SNAP_DISTANCE / (GW_RING_STEP * (float) count_steps(run)));
    if (fabsf(line.direction.x) < slope)
        line.direction = (GwPoint){0, copysignf(1, line.direction.y)};
    else if (fabsf(line.direction.y) < slope)
        line.direction = (GwPoint){copysignf(1, line.direction.x), 0};
    return line;
}

static gboolean is_believable(const GwRing *ring, GwRun run, Span span)
{
    GwPoint direction = gw_fit_straight(ring, run).direction;
    return is_flat_inside(ring, run) &&
           (count_steps(run) >= MIN_FREE_STEPS || direction.x * direction.y == 0 ||
            (span.from_corner && run.first - span.run.first <= CORNER_STEPS) ||
            (span.to_corner && span.run.last - run.last <= CORNER_STEPS));
}

static GwRun find_longest(const GwRing *ring, Span span)
{
    GwRun best = {0};
    for (GwRun run = {span.run.first, span.run.first}; run.first + MIN_STEPS <= span.run.last;
         run.first++) {
        run.last = MAX(run.last, run.first + MIN_STEPS - 1);
        gboolean grew = FALSE;
        for (; run.last < span.run.last && is_straight(ring, (GwRun){run.first, run.last + 1});
             run.last++)
            grew = TRUE;
        if (grew && count_steps(run) > count_steps(best) && is_believable(ring, run, span))
            best = run;
    }
    return best;
}

static gboolean stays_near(const GwRing *ring, GwLine line, int from, int to, float distance)
{
    for (int i = MIN(from, to); i <= MAX(from, to); i++)
        if (fabsf(gw_line_offset(line, gw_ring_at(ring, i))) > distance)
            return FALSE;
    return TRUE;
}

/* An edge goes on to a corner that is close by. Otherwise it has reached a little way into a
 * curve, and is drawn back @inwards, by at most that many steps. */
static int settle_end(const GwRing *ring, GwLine line, int end, int limit, gboolean is_corner,
                      int inwards)
{
    if (is_corner &&
        (ABS(limit - end) < 3 || (ABS(limit - end) <= CORNER_STEPS &&
                                  stays_near(ring, line, end, limit, CORNER_TOLERANCE))))
        return limit;
    int step = inwards > 0 ? 1 : -1;
    for (int i = 0; i < ABS(inwards) && !stays_near(ring, line, end, end, TRIM_DISTANCE); i++)
        end += step;
    return end;
}

static void find_in_span(const GwRing *ring, Span span, GArray *runs)
{
    GwRun run = find_longest(ring, span);
    if (count_steps(run) == 0)
        return;
    int trim = MIN(MAX_TRIM, count_steps(run) / 4);
    GwLine line = gw_ring_fit_line(ring, run.first + trim, run.last - trim);
    run = (GwRun){settle_end(ring, line, run.first, span.run.first, span.from_corner, trim),
                  settle_end(ring, line, run.last, span.run.last, span.to_corner, -trim)};
    find_in_span(ring, (Span){{span.run.first, run.first - BLEND_STEPS}, span.from_corner}, runs);
    g_array_append_val(runs, run);
    find_in_span(ring, (Span){{run.last + BLEND_STEPS, span.run.last}, FALSE, span.to_corner},
                 runs);
}

void gw_find_straights(const GwRing *ring, GwRun span, gboolean between_corners, GArray *runs)
{
    int margin = MIN(2, count_steps(span) / 4);
    GwRun inside = {span.first + margin, span.last - margin};
    if (between_corners && is_straight(ring, inside) &&
        stays_near(ring, gw_ring_fit_line(ring, inside.first, inside.last), span.first, span.last,
                   2 * CORNER_TOLERANCE))
        g_array_append_val(runs, span);
    else
        find_in_span(ring, (Span){span, between_corners, between_corners}, runs);
}
