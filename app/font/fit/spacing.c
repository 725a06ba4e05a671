#include "spacing.h"

#include "samples.h"

#define SCAN_LINES 48
#define CURVE_STEPS 8

/* White deeper than this inside a letter, as under the arms of T, is not seen as spacing. */
#define MAX_DEPTH 110.0f
#define DEPTH_WEIGHT 0.8f
#define MAX_LEFT_OVERHANG 110.0f
#define MAX_RIGHT_OVERHANG 45.0f
#define SERIF_GAP 36.0f
#define MIN_LETTER_MARGIN 34.0f
#define MIN_SIGN_MARGIN 50.0f
#define CAPITAL_MARGIN 1.15f

#define DEFAULT_X_HEIGHT 510.0f
#define DEFAULT_COUNTER 260.0f
#define MAX_SLANT 0.7f
#define X_HEIGHT_LETTERS "acemnorsuvwxzасеимнопхαεκοπ"

/* A font's other letters add little to a measurement of its spacing. */
#define MAX_MEASURED 64

typedef struct {
    GwPoint from, to;
} Edge;

/* A glyph as its neighbours see it, set upright. */
typedef struct {
    float left, right; /* the extreme ink, moved inwards by the mean depth of white */
    float counter;     /* the mean white between strokes; zero if there is none */
    float depth;       /* how far both sides were moved, on average */
} Profile;

static GArray *flatten(const GwOutline *outline)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (guint i = 0; i < outline->len; i++) {
        GwVerb verb = gw_outline_segment(outline, i)->verb;
        if (verb == GW_MOVE)
            continue;
        GwPoint curve[4];
        gw_outline_get_cubic(outline, i, curve);
        int steps = verb == GW_LINE ? 1 : CURVE_STEPS;
        for (int step = 0; step < steps; step++) {
            Edge edge = {gw_cubic_at(curve, (float) step / (float) steps),
                         gw_cubic_at(curve, (float) (step + 1) / (float) steps)};
            g_array_append_val(edges, edge);
        }
    }
    return edges;
}

typedef struct {
    float left, right, white;
} Scan;

static Scan scan_line(const GArray *edges, float y, float shift)
{
    Scan scan = {INFINITY, -INFINITY};
    float ink = 0;
    for (guint i = 0; i < edges->len; i++) {
        Edge edge = g_array_index(edges, Edge, i);
        if ((edge.from.y > y) == (edge.to.y > y))
            continue;
        float share = (y - edge.from.y) / (edge.to.y - edge.from.y);
        float x = gw_point_mix(edge.from, edge.to, share).x - shift;
        scan.left = MIN(scan.left, x);
        scan.right = MAX(scan.right, x);
        ink += edge.to.y > y ? x : -x;
    }
    scan.white = scan.right - scan.left - fabsf(ink);
    return scan;
}

static Profile measure_zone(const GwSpacing *spacing, const GArray *edges, GwBox zone)
{
    Scan scans[SCAN_LINES];
    float left = INFINITY, right = -INFINITY, white = 0, lines_with_white = 0;
    for (int i = 0; i < SCAN_LINES; i++) {
        float y = zone.bottom + gw_box_height(zone) * ((float) i + 0.5f) / SCAN_LINES;
        scans[i] = scan_line(edges, y, spacing->slant * (y - spacing->x_height / 2));
        left = MIN(left, scans[i].left);
        right = MAX(right, scans[i].right);
        if (scans[i].white > 1) {
            white += scans[i].white;
            lines_with_white++;
        }
    }
    if (left > right)
        return (Profile){zone.left, zone.right};

    Profile profile = {left, right, white / MAX(lines_with_white, 1)};
    for (int i = 0; i < SCAN_LINES; i++) {
        profile.left += MIN(scans[i].left - left, MAX_DEPTH) * DEPTH_WEIGHT / SCAN_LINES;
        profile.right -= MIN(right - scans[i].right, MAX_DEPTH) * DEPTH_WEIGHT / SCAN_LINES;
    }
    profile.depth = (profile.left - left + right - profile.right) / 2;
    return profile;
}

static Profile measure_profile(const GwSpacing *spacing, const GwGlyph *glyph)
{
    g_autoptr(GArray) edges = flatten(glyph->outline);
    GwBox zone = gw_outline_bounds(glyph->outline);
    Profile whole = measure_zone(spacing, edges, zone);
    zone.bottom = MAX(zone.bottom, 0);
    zone.top =
        MIN(zone.top, g_unichar_islower(glyph->character) ? spacing->x_height : GW_CAP_HEIGHT);
    if (!g_unichar_isalnum(glyph->character) || gw_box_height(zone) <= 0)
        return whole;

    /* Letters are spaced by their bodies, but the hook of f must not run into the next one. */
    Profile body = measure_zone(spacing, edges, zone);
    body.left = MIN(body.left, whole.left + MAX_LEFT_OVERHANG);
    body.right = MAX(body.right, whole.right - MAX_RIGHT_OVERHANG);
    return body;
}

static float margin_factor(gunichar character)
{
    return g_unichar_isupper(character) ? CAPITAL_MARGIN : 1;
}

/* The median slope of the steep edges, so that the two sides of A or o cancel out. */
static float measure_slant(const GPtrArray *letters)
{
    float heights[2 * 70 + 1] = {0}, total = 0;
    const int middle = G_N_ELEMENTS(heights) / 2;
    for (guint g = 0; g < letters->len; g++) {
        g_autoptr(GArray) edges = flatten(((GwGlyph *) letters->pdata[g])->outline);
        for (guint i = 0; i < edges->len; i++) {
            Edge edge = g_array_index(edges, Edge, i);
            GwPoint along = gw_point_sub(edge.to, edge.from);
            if (fabsf(along.x) >= MAX_SLANT * fabsf(along.y))
                continue;
            heights[middle + lrintf(along.x / along.y / MAX_SLANT * (float) middle)] +=
                fabsf(along.y);
            total += fabsf(along.y);
        }
    }
    /* Between two equal heaps, as in A, the median is anywhere: take the most upright answer. */
    int low = 0, high = 2 * middle;
    for (float passed = heights[low]; low < middle * 2 && passed < 0.35f * total;)
        passed += heights[++low];
    for (float passed = heights[high]; high > 0 && passed < 0.35f * total;)
        passed += heights[--high];
    return (float) (CLAMP(middle, low, high) - middle) * MAX_SLANT / (float) middle;
}

static float measure_x_height(const GPtrArray *letters)
{
    GArray *tops = gw_samples_new();
    for (guint i = 0; i < letters->len; i++) {
        const GwGlyph *glyph = letters->pdata[i];
        if (g_utf8_strchr(X_HEIGHT_LETTERS, -1, glyph->character) != NULL)
            gw_samples_add(tops, gw_outline_bounds(glyph->outline).top);
    }
    return gw_samples_take_median(tops, DEFAULT_X_HEIGHT);
}

static float measure_margin(const GwSpacing *spacing, const GPtrArray *letters)
{
    GArray *margins = gw_samples_new(), *counters = gw_samples_new(),
           *clearances = gw_samples_new();
    for (guint i = 0; i < letters->len; i++) {
        const GwGlyph *glyph = letters->pdata[i];
        Profile profile = measure_profile(spacing, glyph);
        float white = glyph->advance - (profile.right - profile.left);
        if (glyph->origin == GW_ORIGIN_FONT)
            gw_samples_add(margins, white / 2 / margin_factor(glyph->character));
        if (profile.counter > 0)
            gw_samples_add(counters, profile.counter);
        gw_samples_add(clearances, (profile.depth + SERIF_GAP) / margin_factor(glyph->character));
    }
    /* Open letters want open spacing, and serifs must not touch. */
    float from_counters = 28 + 0.2f * gw_samples_take_median(counters, DEFAULT_COUNTER);
    float clearance = gw_samples_take_median(clearances, 0);
    return gw_samples_take_median(margins, MAX(from_counters, clearance));
}

/* Figures share a width in most fonts, and so may a few letters by chance. */
static float measure_fixed_advance(const GPtrArray *letters)
{
    float advance = 0;
    int count = 0, cases = 0;
    for (guint i = 0; i < letters->len; i++) {
        const GwGlyph *glyph = letters->pdata[i];
        if (glyph->origin != GW_ORIGIN_FONT || !g_unichar_isalpha(glyph->character))
            continue;
        if (count++ > 0 && fabsf(glyph->advance - advance) > 0.5f)
            return 0;
        advance = glyph->advance;
        cases |= g_unichar_isupper(glyph->character) ? 1 : 2;
    }
    return count >= (cases == 3 ? 3 : 6) ? advance : 0;
}

GwSpacing gw_spacing_measure(const GPtrArray *references)
{
    g_autoptr(GPtrArray) letters = g_ptr_array_new();
    for (guint i = 0; i < references->len && letters->len < MAX_MEASURED; i++) {
        GwGlyph *glyph = references->pdata[i];
        if (g_unichar_isalnum(glyph->character) && !gw_character_is_full_width(glyph->character))
            g_ptr_array_add(letters, glyph);
    }
    GwSpacing spacing = {measure_slant(letters), measure_x_height(letters)};
    /* The references of a script may join, but generated letters would only collide. */
    float margin = measure_margin(&spacing, letters);
    spacing.margin = MAX(margin, MIN_LETTER_MARGIN);
    spacing.fixed_advance = measure_fixed_advance(letters);
    return spacing;
}

void gw_spacing_apply(const GwSpacing *spacing, GwGlyph *glyph)
{
    Profile profile = {0, 110};
    if (glyph->outline->len > 0)
        profile = measure_profile(spacing, glyph);
    float width = profile.right - profile.left;
    float margin = spacing->margin * margin_factor(glyph->character);
    if (!g_unichar_isalpha(glyph->character))
        margin = MAX(margin, MIN_SIGN_MARGIN);
    glyph->advance =
        spacing->fixed_advance > 0 ? spacing->fixed_advance : MAX(width, 0) + 2 * margin;
    float shift = (glyph->advance - width) / 2 - profile.left;
    gw_outline_place(glyph->outline, (GwPlacement){1, {shift, 0}});
}

void gw_spacing_fit(const GwSpacing *spacing, GwGlyph *glyph)
{
    gboolean is_word_space = glyph->character == ' ' || glyph->character == 0xa0;
    if (!gw_character_is_full_width(glyph->character) && glyph->advance > 0 &&
        (glyph->outline->len > 0 || is_word_space))
        gw_spacing_apply(spacing, glyph);
}
