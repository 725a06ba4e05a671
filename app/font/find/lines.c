#include "lines.h"

constexpr int SEARCH_STEP = 8;
constexpr float MAX_SLOPE = 0.15f;
constexpr float MAX_BARE_SHARE = 0.03f;
constexpr float MIN_DASHED_SHARE = 0.12f;

/* In thicknesses: a rule's length, and the least that shows it is no row of serifs. */
constexpr int MIN_LENGTH = 30;
constexpr int MIN_CLEAR_STRETCH = 15;

static int count_columns(GwAxis axis)
{
    return axis.is_swapped ? axis.page->height : axis.page->width;
}

static int count_rows(GwAxis axis)
{
    return axis.is_swapped ? axis.page->width : axis.page->height;
}

static bool is_ink(GwAxis axis, int x, int y)
{
    return gw_page_mark(axis.page, axis.is_swapped ? y : x, axis.is_swapped ? x : y) == GW_MARK_INK;
}

static float peak_of(GwAxis axis, int x, GwSpan span)
{
    float peak = 0;
    for (int y = span.low; y < span.high; y++) {
        const float *row = gw_raster_row(axis.page->strength, axis.is_swapped ? x : y);
        peak = MAX(peak, row[axis.is_swapped ? y : x]);
    }
    return peak;
}

GwSpan gw_axis_span(GwAxis axis, int x, int y, int reach)
{
    GwSpan span = {y, y};
    while (span.high - y < reach && is_ink(axis, x, span.high))
        span.high++;
    while (span.high > y && y - span.low < reach && is_ink(axis, x, span.low - 1))
        span.low--;
    return span;
}

/* The ink nearest to @y, if there is any within @slack. */
static GwSpan find_span(GwAxis axis, int x, float y, int slack, int reach)
{
    GwSpan span = {};
    for (int step = 0; step <= 2 * slack && span.low == span.high; step++)
        span = gw_axis_span(axis, x, (int) y + (step % 2 == 0 ? step / 2 : -(step + 1) / 2), reach);
    return span;
}

void gw_axis_erase(GwAxis axis, GwRule rule, bool spares_ends)
{
    float half = rule.thickness / 2, slack = 1.2f + rule.thickness / 4;
    for (int x = rule.first; x <= rule.last; x++) {
        float centre = rule.centres[x];
        GwSpan span = find_span(axis, x, centre, (int) half + 1, (int) (2 * (half + slack)) + 2);
        bool rises = (float) span.high > centre + half + slack;
        bool falls = (float) span.low < centre - half - slack;
        if ((rises && falls) || ((rises || falls) && spares_ends) ||
            peak_of(axis, x, span) > 1.6f * rule.strength)
            continue;
        span.high = rises ? (int) rintf(centre + half) : span.high;
        span.low = falls ? (int) rintf(centre - half) : span.low;
        for (int y = span.low; y < span.high; y++) {
            gsize width = axis.page->width;
            axis.page->marks[axis.is_swapped ? x * width + y : y * width + x] = GW_MARK_ERASED;
        }
    }
}

typedef struct {
    GwAxis axis;
    float *centres;
    guint8 *is_thin; /* for each column: the line shows there alone */
    int clear_stretch;
} Trail;

/* Follows a line from @start in column @x, through crossings and over short gaps. Returns the last
 * column in which it was seen. */
static int follow(Trail *trail, int x, GwSpan start, int direction)
{
    int thickness = start.high - start.low, limit = thickness * 3 / 2 + 1, origin = x, seen = x;
    int gap = 0, stretch = 0;
    bool is_crossed = false;
    float y = (float) (start.low + start.high) / 2, first_y = y, slope = 0;
    for (; x >= 0 && x < count_columns(trail->axis) && gap < 8 + 3 * thickness; x += direction) {
        int unseen = ABS(x - seen);
        GwSpan span = find_span(trail->axis, x, y, 1 + MIN(unseen / 40, 2), limit + 2);
        int size = span.high - span.low;
        trail->is_thin[x] = size > 0 && size <= limit;
        gap = size == 0 ? gap + 1 : 0;
        if (trail->is_thin[x]) {
            float pull = MAX_SLOPE * (float) CLAMP(unseen, 1, 8);
            y += CLAMP((float) (span.low + span.high) / 2 - y, -pull, pull);
            slope = ABS(x - origin) > 40 ? (y - first_y) / (float) ABS(x - origin) : 0;
            seen = x;
        }
        /* The lines of a grid cross each other, and do not end the stretch. */
        is_crossed |= size == 0 || ((float) span.low < y - (float) limit &&
                                    (float) span.high > y + (float) limit);
        if (trail->is_thin[x]) {
            stretch = unseen <= 2 || (is_crossed && unseen < 2 * limit + 10) ? stretch + 1 : 0;
            is_crossed = false;
        }
        trail->clear_stretch = MAX(trail->clear_stretch, stretch);
        trail->centres[x] = y;
        y += slope;
    }
    return seen;
}

/* Sets the thickness and strength of @rule. Returns the share of it that shows alone. */
static float measure_rule(const Trail *trail, GwRule *rule, int reach)
{
    GArray *thicknesses = gw_votes_new(), *strengths = gw_votes_new();
    for (int x = rule->first; x <= rule->last; x++) {
        GwSpan span = find_span(trail->axis, x, rule->centres[x], 1, reach);
        if (trail->is_thin[x] && span.high > span.low) {
            gw_votes_add(thicknesses, (float) (span.high - span.low), 1);
            gw_votes_add(strengths, peak_of(trail->axis, x, span), 1);
        }
    }
    float share = (float) thicknesses->len / (float) (rule->last - rule->first + 1);
    rule->thickness = gw_votes_take(thicknesses, 0.5f, 1);
    rule->strength = gw_votes_take(strengths, 0.8f, 0);
    return share;
}

/* The stems of a column of letters line up too, as do the heads and feet of a row, but they have
 * bare paper between them. */
static bool is_broken(GwAxis axis, GwRule rule)
{
    int bare = 0;
    for (int x = rule.first; x <= rule.last; x++) {
        int y = (int) rule.centres[x];
        GwSpan near = {MAX(y - 1, 0), MIN(y + 2, count_rows(axis))};
        bare += 2 * peak_of(axis, x, near) < axis.page->ink->floor;
    }
    return (float) bare > MAX_BARE_SHARE * (float) (rule.last - rule.first);
}

/* Whether much of it is in pieces that lie along it and are nothing else. */
static bool is_dashed(const GwPage *page, GwRule rule)
{
    float length = 0;
    for (guint i = 0; i < page->pieces->len; i++) {
        GwBox box = gw_page_piece(page, i)->box;
        GwPoint centre = gw_box_centre(box);
        if (centre.x >= (float) rule.first && centre.x <= (float) rule.last &&
            gw_box_height(box) <= 2 * rule.thickness + 1 + MAX_SLOPE * gw_box_width(box) / 4 &&
            fabsf(centre.y - rule.centres[(int) centre.x]) <= rule.thickness + 1)
            length += gw_box_width(box);
    }
    return length > MIN_DASHED_SHARE * (float) (rule.last - rule.first);
}

static bool erase_if_rule(Trail *trail, int x, GwSpan start, float min_length)
{
    trail->clear_stretch = 0;
    GwRule rule = {follow(trail, x, start, -1), follow(trail, x, start, 1), trail->centres};
    float length = (float) (rule.last - rule.first);
    if (length < min_length || trail->clear_stretch < 2 * MIN_CLEAR_STRETCH)
        return false;
    float share = measure_rule(trail, &rule, 2 * (start.high - start.low) + 2);
    if (share < 0.4f || length < MIN_LENGTH * rule.thickness ||
        (float) trail->clear_stretch < MIN_CLEAR_STRETCH * rule.thickness)
        return false;
    if (is_broken(trail->axis, rule) &&
        (trail->axis.is_swapped || !is_dashed(trail->axis.page, rule)))
        return false;
    gw_axis_erase(trail->axis, rule, true);
    return true;
}

/* Returns the distance between the outermost rules, or a negative number if there are none. */
static float erase_along(GwAxis axis, float min_length)
{
    int columns = count_columns(axis), rows = count_rows(axis);
    int thickest = 2 + columns / (2 * MIN_LENGTH);
    g_autofree float *centres = g_new0(float, columns);
    g_autofree guint8 *is_thin = g_malloc0(columns);
    Trail trail = {axis, centres, is_thin};
    int lowest = rows, highest = 0;
    for (int x = SEARCH_STEP / 2; x < columns; x += MAX(SEARCH_STEP, (int) min_length / 12)) {
        for (int y = 0; y < rows; y++) {
            GwSpan span = gw_axis_span(axis, x, y, rows);
            if (span.high > y && span.high - span.low <= thickest &&
                erase_if_rule(&trail, x, span, min_length)) {
                lowest = MIN(lowest, y);
                highest = MAX(highest, y);
            }
            y = span.high;
        }
    }
    return (float) (highest - lowest);
}

bool gw_erase_rules(GwPage *page, float min_length)
{
    /* Letters that hang together on their rules seem as tall as the whole page. */
    const GwRaster *whole = page->ink->strength;
    float extent = erase_along((GwAxis){page, false}, MIN(min_length, 0.5f * (float) whole->width));
    float min_upright = extent > 2 * MIN_LENGTH ? MIN(min_length, 0.9f * extent) : min_length;
    return erase_along((GwAxis){page, true}, min_upright) >= 0 || extent >= 0;
}
