/* Each stretch costs a price for its kind plus its squared error, and dynamic programming finds the
 * cheapest chain. Running sums of the points' moments fit any stretch in constant time. */
#include "stretches.h"

/* In pixels. Errors that are nearer each other than this are one wobble, and count once. */
constexpr float WOBBLE_LENGTH = 9.0f;

/* As multiples of the price of a stretch. */
constexpr float RULED_DISCOUNT = 0.35f;
constexpr float ARC_PRICE = 1.25f;
constexpr float ARC_SURCHARGE = 0.4f;
constexpr float DOUBTFUL_SURCHARGE = 1.4f;
constexpr float HOPELESS = 3.0f;

/* The ends of a line may move this many tolerances to make it level or upright. */
constexpr float RULING_REACH = 3.4f;
constexpr float MAX_RULING_SINE = 0.22f;

constexpr float BLUNT_TIGHTNESS = 0.45f;
constexpr float FLAT_RADIUS = 130.0f;
constexpr int STRIDE = 2;
constexpr float MAX_ARC_TURN = 3.6f;
constexpr float MIN_WEIGHT = 0.02f;

/* Weighted sums, where z is x² + y². */
typedef struct {
    double w, x, y, xx, xy, yy, zx, zy, zz;
} Moments;

/* A place where a stretch may end, and the cheapest way there. */
typedef struct {
    Moments sums; /* of the points before it */
    int index, previous;
    float cost;
    GwStretch stretch;
} Stop;

typedef struct {
    const GwRing *ring;
    const GwFinish *finish;
    GwPoint origin, stem;
    float price, blur;
} Search;

/* The points of a blurred corner lie on neither of its edges, so they count for little. */
static double weigh(const Search *search, int index)
{
    float tightness = gw_ring_turn(search->ring, index, 2) / (2 * GW_RING_STEP) * search->blur;
    return GW_RING_STEP *
           (MIN_WEIGHT + 1 / (1 + 3 * tightness * tightness * tightness * tightness));
}

static void add_point(Moments *m, GwPoint point, double w)
{
    double x = point.x, y = point.y, z = x * x + y * y;
    *m = (Moments){m->w + w,          m->x + w * x,      m->y + w * y,
                   m->xx + w * x * x, m->xy + w * x * y, m->yy + w * y * y,
                   m->zx + w * z * x, m->zy + w * z * y, m->zz + w * z * z};
}

/* The moments of the points between two stops, about their mean, which x and y then hold. */
static Moments centred_between(const Moments *a, const Moments *b)
{
    Moments m = {b->w - a->w,   b->x - a->x,   b->y - a->y,   b->xx - a->xx, b->xy - a->xy,
                 b->yy - a->yy, b->zx - a->zx, b->zy - a->zy, b->zz - a->zz};
    double inverse = 1 / m.w, x = m.x * inverse, y = m.y * inverse, z = m.xx + m.yy;
    double xx = m.xx - m.x * x, xy = m.xy - m.x * y, yy = m.yy - m.y * y;
    double zx = m.zx - z * x, zy = m.zy - z * y, zz = m.zz - z * z * inverse;
    return (Moments){m.w,
                     x,
                     y,
                     xx,
                     xy,
                     yy,
                     zx - 2 * (x * xx + y * xy),
                     zy - 2 * (x * xy + y * yy),
                     zz - 4 * (x * zx + y * zy) + 4 * (x * x * xx + 2 * x * y * xy + y * y * yy)};
}

/* The squared distances from the line through the mean. */
static double spread_across(const Moments *m, double x, double y)
{
    return m->xx * y * y - 2 * m->xy * x * y + m->yy * x * x;
}

/* Fits v = a + b u + c (u² + v²), with u along @axis, which is a circle or a line. */
static double fit_arc(const Moments *m, const double axis[2], GwStretch *arc)
{
    double vv = spread_across(m, axis[0], axis[1]), uu = m->xx + m->yy - vv;
    double zu = m->zx * axis[0] + m->zy * axis[1], zv = m->zy * axis[0] - m->zx * axis[1];
    double c = zv / (m->zz - zu * zu / uu), b = -c * zu / uu, a = -c * (uu + vv) / m->w;
    double slope = sqrt(1 + b * b - 4 * a * c);
    GwPoint along = arc->line.direction, left = {-along.y, along.x};
    GwPoint heading = gw_point_unit(gw_point_step(along, left, (float) b));
    float rise = (float) (2 * a / (slope + sqrt(1 + b * b)));
    arc->line =
        (GwLine){gw_point_step(arc->line.centre, gw_point_outward(heading), -rise), heading};
    arc->curvature = (float) (2 * c / slope);
    return (vv - c * zv) / (slope * slope);
}

/* The two sides of a hairline fit one line or arc too, but double back along it. */
static bool goes_one_way(const GwStretch *stretch, float chord)
{
    float length = gw_stretch_length(stretch), half = stretch->curvature * length / 2;
    float expected = length * (1 - half * half / 6 * (1 - half * half / 20));
    return fabsf(half) < MAX_ARC_TURN / 2 && fabsf(chord - expected) < 0.5f + 0.04f * length;
}

static void offer(Stop *to, const Stop *from, int previous, const GwStretch *stretch, float cost)
{
    if (from->cost + cost < to->cost) {
        to->cost = from->cost + cost;
        to->previous = previous;
        to->stretch = *stretch;
    }
}

/* In a regular style, a blunt end is likely a square one and a very flat arc a line. */
static float price_arc(const Search *search, float curvature)
{
    bool is_blunt = curvature * search->blur > BLUNT_TIGHTNESS && !search->finish->has_brackets;
    bool is_doubtful = is_blunt || fabsf(curvature) * FLAT_RADIUS < 1;
    return ARC_PRICE +
           search->finish->regularity * (is_doubtful ? DOUBTFUL_SURCHARGE : ARC_SURCHARGE);
}

/* Offers each kind of stretch between two stops. Returns false if no longer one can fit. */
static bool try_stretch(const Search *search, Stop *stops, int first, int last)
{
    Stop *from = &stops[first], *to = &stops[last];
    Moments m = centred_between(&from->sums, &to->sums);
    GwPoint chord =
        gw_point_sub(gw_ring_at(search->ring, to->index), gw_ring_at(search->ring, from->index));
    double half = (m.xx - m.yy) / 2, root = sqrt(half * half + m.xy * m.xy);
    double axis[2] = {half > 0 ? half + root : m.xy, half > 0 ? m.xy : root - half};
    double norm = copysign(sqrt(axis[0] * axis[0] + axis[1] * axis[1]) + 1e-30,
                           axis[0] * chord.x + axis[1] * chord.y);
    axis[0] /= norm;
    axis[1] /= norm;

    GwPoint mean = gw_point_add(search->origin, (GwPoint){(float) m.x, (float) m.y});
    GwStretch line = {from->index, to->index, {mean, {(float) axis[0], (float) axis[1]}}};
    float scale = 1 / (search->price * (1 + gw_stretch_length(&line) / WOBBLE_LENGTH));
    float free = scale * (float) spread_across(&m, axis[0], axis[1]), least = free;
    float regularity = search->finish->regularity;
    if (goes_one_way(&line, gw_point_length(chord))) {
        float ruled = scale * (float) MIN(m.yy, spread_across(&m, search->stem.x, search->stem.y));
        offer(to, from, first, &line, 1 + MIN(free, ruled - RULED_DISCOUNT * regularity));
    }
    /* No arc can then win, or end the search. */
    if (free < HOPELESS && from->cost + ARC_PRICE + regularity * ARC_SURCHARGE >= to->cost)
        return true;
    if (last - first > 2) {
        GwStretch arc = line;
        float error = scale * (float) fit_arc(&m, axis, &arc);
        least = MIN(error, least);
        if (fabsf(arc.curvature) * search->blur < 1 && goes_one_way(&arc, gw_point_length(chord)))
            offer(to, from, first, &arc, price_arc(search, arc.curvature) + error);
    }
    return least < HOPELESS;
}

static int find_sharpest_turn(const GwRing *ring)
{
    int sharpest = 0;
    float least = INFINITY;
    for (int i = 0; i < ring->count; i++) {
        float chord = gw_point_distance(gw_ring_at(ring, i - 3), gw_ring_at(ring, i + 3));
        sharpest = chord < least ? i : sharpest;
        least = MIN(least, chord);
    }
    return sharpest;
}

static Stop *list_stops(const Search *search, int count)
{
    Stop *stops = g_new0(Stop, count + 1);
    int start = find_sharpest_turn(search->ring);
    stops[0].index = start;
    for (int s = 1; s <= count; s++) {
        stops[s] =
            (Stop){stops[s - 1].sums, start + s * search->ring->count / count, .cost = INFINITY};
        /* The points at the stops are shared by the stretches on both sides. */
        for (int i = stops[s - 1].index; i <= stops[s].index; i++)
            add_point(&stops[s].sums, gw_point_sub(gw_ring_at(search->ring, i), search->origin),
                      weigh(search, i) *
                          (i == stops[s - 1].index || i == stops[s].index ? 0.5 : 1));
    }
    return stops;
}

GwLine gw_rule_line(GwLine line, const GwFinish *finish, float sine)
{
    const GwPoint rules[] = {{1, 0}, gw_point_unit((GwPoint){finish->slant, 1}), {0, 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        if (fabsf(gw_point_cross(rules[i], line.direction)) < (i == 2 ? sine / 2 : sine))
            return (GwLine){
                line.centre,
                gw_point_scale(rules[i], copysignf(1, gw_point_dot(rules[i], line.direction)))};
    return line;
}

static void rule_stretch(GwStretch *stretch, const GwFinish *finish)
{
    float sine = 2 * RULING_REACH * finish->tolerance / gw_stretch_length(stretch);
    GwLine ruled =
        gw_rule_line(stretch->line, finish, MIN(sine, MAX_RULING_SINE) * finish->regularity);
    stretch->is_ruled = gw_point_distance(ruled.direction, stretch->line.direction) > 0 ||
                        ruled.direction.x * ruled.direction.y == 0;
    stretch->line = ruled;
}

GArray *gw_find_stretches(const GwRing *ring, const GwFinish *finish)
{
    /* A small dot is round all over, and not four blurred corners. */
    float radius = GW_RING_STEP * (float) ring->count / (2 * (float) G_PI);
    Search search = {ring,
                     finish,
                     gw_ring_at(ring, 0),
                     gw_point_unit((GwPoint){finish->slant, 1}),
                     WOBBLE_LENGTH * finish->tolerance * finish->tolerance,
                     MIN(finish->blur, 0.5f * radius)};
    int count = ring->count / STRIDE;
    g_autofree Stop *stops = list_stops(&search, count);
    for (int last = 1; last <= count; last++) {
        /* However the ring twists, one step on is always a way. */
        GwStretch step = {stops[last - 1].index, stops[last].index};
        step.line =
            (GwLine){gw_ring_at(ring, step.first), gw_ring_heading(ring, step.first, step.last)};
        offer(&stops[last], &stops[last - 1], last - 1, &step, HOPELESS);
        for (int first = last - 2;
             first >= (last == count) && try_stretch(&search, stops, first, last);)
            first--;
    }
    GArray *stretches = g_array_new(false, false, sizeof(GwStretch));
    for (int s = count; s > 0; s = stops[s].previous) {
        if (stops[s].stretch.curvature == 0)
            rule_stretch(&stops[s].stretch, finish);
        g_array_prepend_val(stretches, stops[s].stretch);
    }
    return stretches;
}

GwLine gw_stretch_tangent(const GwStretch *stretch, GwPoint point)
{
    GwLine line = stretch->line;
    if (stretch->curvature == 0)
        return (GwLine){gw_line_project(line, point), line.direction};
    /* The way from the centre, scaled by the curvature so that a flat arc loses no precision. */
    GwPoint gap = gw_point_sub(point, line.centre), out = gw_point_outward(line.direction);
    GwPoint radial = gw_point_step(out, gap, stretch->curvature), normal = gw_point_unit(radial);
    float beyond = (2 * gw_point_dot(gap, out) + stretch->curvature * gw_point_dot(gap, gap)) /
                   (gw_point_length(radial) + 1);
    return (GwLine){gw_point_step(point, normal, -beyond), {-normal.y, normal.x}};
}
