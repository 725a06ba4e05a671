#include "profile.h"

constexpr int CURVE_STEPS = 6;
constexpr float OVERSHOOT = 25.0f;
constexpr float DESCENDER_BAND = 75.0f;
constexpr float MIN_ASCENT = 80.0f;
constexpr float MAX_SLANT = 0.7f;
constexpr int SLANT_STEPS = 70;

typedef void (*EdgeFunc)(GwPoint from, GwPoint to, gpointer data);

static inline void for_each_edge(const GwOutline *outline, EdgeFunc take, gpointer data)
{
    for (guint i = 0; i < outline->len; i++) {
        GwVerb verb = gw_outline_segment(outline, i)->verb;
        if (verb == GW_MOVE)
            continue;
        GwPoint curve[4];
        gw_outline_get_cubic(outline, i, curve);
        GwPoint from = curve[0];
        for (int step = 1; verb != GW_LINE && step < CURVE_STEPS; step++) {
            GwPoint to = gw_cubic_at(curve, (float) step / CURVE_STEPS);
            take(from, to, data);
            from = to;
        }
        take(from, curve[3], data);
    }
}

typedef struct {
    float slant, pivot;
    float floors[GW_N_BANDS + 1];
    float left[GW_N_BANDS], right[GW_N_BANDS];
    float ink[GW_N_BANDS]; /* along the middle of each band */
    float area, perimeter;
    int band; /* of the last edge, which the next one is near */
} Scan;

static void divide(float *floors, int first, int end, float bottom, float top)
{
    for (int band = first; band <= end; band++)
        floors[band] = bottom + (top - bottom) * (float) (band - first) / (float) (end - first);
}

static void start_scan(Scan *scan, float slant, float x_height)
{
    *scan = (Scan){slant, x_height / 2, .floors = {-INFINITY, [GW_N_BANDS] = INFINITY}};
    float waist = x_height + OVERSHOOT, top = MAX(GW_CAP_HEIGHT + OVERSHOOT, waist + MIN_ASCENT);
    divide(scan->floors, 1, GW_BAND_BASELINE, -OVERSHOOT - 2 * DESCENDER_BAND, -OVERSHOOT);
    divide(scan->floors, GW_BAND_BASELINE, GW_BAND_ASCENDER, -OVERSHOOT, waist);
    divide(scan->floors, GW_BAND_ASCENDER, GW_BAND_ACCENT, waist, top);
    for (int band = 0; band < GW_N_BANDS; band++) {
        scan->left[band] = INFINITY;
        scan->right[band] = -INFINITY;
    }
}

static void include(Scan *scan, int band, float x)
{
    scan->left[band] = MIN(scan->left[band], x);
    scan->right[band] = MAX(scan->right[band], x);
}

static float cross_at(GwPoint from, GwPoint to, float y)
{
    return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
}

static void scan_edge(GwPoint from, GwPoint to, gpointer data)
{
    Scan *scan = data;
    scan->area += gw_point_cross(from, to) / 2;
    scan->perimeter += gw_point_distance(from, to);
    from.x -= scan->slant * (from.y - scan->pivot);
    to.x -= scan->slant * (to.y - scan->pivot);
    while (from.y < scan->floors[scan->band])
        scan->band--;
    while (from.y >= scan->floors[scan->band + 1])
        scan->band++;

    for (int step = to.y > from.y ? 1 : -1;; scan->band += step) {
        float floor = scan->floors[scan->band], ceiling = scan->floors[scan->band + 1];
        float middle = (floor + ceiling) / 2;
        if ((from.y > middle) != (to.y > middle))
            scan->ink[scan->band] += (float) step * cross_at(from, to, middle);
        if (to.y >= floor && to.y < ceiling)
            break;
        float x = cross_at(from, to, step > 0 ? ceiling : floor);
        include(scan, scan->band, x);
        include(scan, scan->band + step, x);
    }
    include(scan, scan->band, to.x);
}

float gw_side_least_white(const GwSide *side, int first, int end)
{
    float least = INFINITY;
    for (int band = first; band < end; band++)
        least = MIN(least, side->white[band]);
    return least;
}

static float measure_bearing(const GwSide *side, const GwGlyph *glyph)
{
    int end = g_unichar_islower(glyph->character) ? GW_BAND_ASCENDER : GW_BAND_ACCENT;
    float body = gw_side_least_white(side, GW_BAND_BASELINE, end),
          whole = gw_side_least_white(side, 0, GW_N_BANDS);
    if (g_unichar_isalnum(glyph->character) && isfinite(body))
        return body;
    return isfinite(whole) ? whole : glyph->advance / 2;
}

static float measure_counter(const Scan *scan)
{
    float white = 0;
    for (int band = GW_BAND_BASELINE; band < GW_BAND_ASCENDER; band++)
        white += MAX(scan->right[band] - scan->left[band] - fabsf(scan->ink[band]), 0);
    return white / (GW_BAND_ASCENDER - GW_BAND_BASELINE);
}

GwProfile gw_profile_measure(const GwGlyph *glyph, float slant, float x_height)
{
    Scan scan;
    start_scan(&scan, slant, x_height);
    for_each_edge(glyph->outline, scan_edge, &scan);

    GwProfile profile = {.width = glyph->advance,
                         .counter = measure_counter(&scan),
                         .stroke = 2 * fabsf(scan.area) / MAX(scan.perimeter, 1)};
    for (int band = 0; band < GW_N_BANDS; band++) {
        profile.sides[GW_LEFT].white[band] = scan.left[band];
        profile.sides[GW_RIGHT].white[band] = glyph->advance - scan.right[band];
    }
    for (GwHand hand = 0; hand < GW_N_HANDS; hand++) {
        profile.sides[hand].bearing = measure_bearing(&profile.sides[hand], glyph);
        profile.width -= profile.sides[hand].bearing;
    }
    return profile;
}

typedef struct {
    float heights[2 * SLANT_STEPS + 1], total;
} Slopes;

static void count_slope(GwPoint from, GwPoint to, gpointer data)
{
    Slopes *slopes = data;
    GwPoint along = gw_point_sub(to, from);
    if (fabsf(along.x) >= MAX_SLANT * fabsf(along.y))
        return;
    slopes->heights[SLANT_STEPS + lrintf(along.x / along.y / MAX_SLANT * SLANT_STEPS)] +=
        fabsf(along.y);
    slopes->total += fabsf(along.y);
}

/* The median slope of the steep edges, so that the two sides of A or o cancel out. */
float gw_profile_measure_slant(const GPtrArray *glyphs)
{
    Slopes slopes = {};
    for (guint i = 0; i < glyphs->len; i++)
        for_each_edge(((GwGlyph *) glyphs->pdata[i])->outline, count_slope, &slopes);

    /* Between two equal heaps, as in A, the median is anywhere: take the most upright answer. */
    int low = 0, high = 2 * SLANT_STEPS;
    for (float passed = slopes.heights[low]; low < high && passed < 0.4f * slopes.total;)
        passed += slopes.heights[++low];
    for (float passed = slopes.heights[high]; high > low && passed < 0.4f * slopes.total;)
        passed += slopes.heights[--high];
    return (float) (CLAMP(SLANT_STEPS, low, high) - SLANT_STEPS) * MAX_SLANT / SLANT_STEPS;
}

float gw_sides_distance(const GwSide *a, const GwSide *b, int first, int end)
{
    float least = INFINITY;
    for (int band = first; band < end; band++)
        least = MIN(least, a->white[band] + b->white[band]);
    return least;
}

float gw_side_depth(const GwSide *side, int first, int end)
{
    float sum = 0;
    for (int band = first; band < end; band++)
        sum += gw_perceived_depth(side->white[band] - side->bearing);
    return sum / (float) (end - first);
}
