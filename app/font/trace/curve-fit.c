/* Errors are measured along the curve's normal, so that it may slide along the ring. Handles and
 * nodes are improved in turn, and a curve is split only when that has not been enough. */
#include "curve-fit.h"

/* In tolerances, and then in pixels. */
constexpr float MAX_MISS = 1.9f;
constexpr float MIN_MISS = 0.2f;
constexpr float MAX_SLIDE = 1.5f;

/* Handles that reach this share of the way to where the tangents meet draw a full, even curve. */
constexpr float USUAL_TENSION = 0.58f;
constexpr float TENSION_PULL = 0.6f; /* times the squared tolerance */

constexpr int ROUNDS = 4;
constexpr int MAX_GENERATIONS = 6;
constexpr int MIN_SPLIT_STEPS = 10;
constexpr int MAX_SAMPLES = 20;
constexpr int UNKNOWNS = 4;

/* Where a node of the loop is on the ring. */
typedef struct {
    int index;
    bool is_corner;
    bool is_settled; /* the segment that it opens */
} Place;

typedef struct {
    const GwRing *ring;
    const GwFinish *finish;
    GwLoop *loop;
    GArray *places;
} Fit;

/* How far a point of the ring is outside the curve, at the time where that passes it. */
typedef struct {
    int index;
    float t, miss;
    GwPoint normal;
} Sample;

/* Normal equations, with the right-hand side as the last column. */
typedef struct {
    float rows[UNKNOWNS][UNKNOWNS + 1];
} System;

static void observe(System *system, const float slopes[UNKNOWNS], float miss)
{
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int j = 0; j < UNKNOWNS; j++)
            system->rows[i][j] += slopes[i] * slopes[j];
        system->rows[i][UNKNOWNS] += slopes[i] * miss;
    }
}

static void pull(System *system, int unknown, float towards, float weight)
{
    system->rows[unknown][unknown] += weight;
    system->rows[unknown][UNKNOWNS] += weight * towards;
}

static void solve(System *system, float solution[UNKNOWNS])
{
    for (int i = 0; i < UNKNOWNS; i++)
        pull(system, i, 0, 1e-3f);
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int other = 0; other < UNKNOWNS; other++) {
            float factor = other == i ? 0 : system->rows[other][i] / system->rows[i][i];
            for (int j = i; j <= UNKNOWNS; j++)
                system->rows[other][j] -= factor * system->rows[i][j];
        }
    }
    for (int i = 0; i < UNKNOWNS; i++)
        solution[i] = system->rows[i][UNKNOWNS] / system->rows[i][i];
}

static Place *place_of(const Fit *fit, int node)
{
    int count = gw_loop_count(fit->loop);
    return &g_array_index(fit->places, Place, (node + count) % count);
}

static int count_steps(const Fit *fit, int segment)
{
    int steps =
        (place_of(fit, segment + 1)->index - place_of(fit, segment)->index) % fit->ring->count;
    return steps < 0 ? steps + fit->ring->count : steps;
}

/* Leaves out the points that blur has pulled away from a corner. Returns how many it took. */
static int take_samples(const Fit *fit, int segment, Sample samples[MAX_SAMPLES])
{
    const Place *from = place_of(fit, segment), *to = place_of(fit, segment + 1);
    int steps = count_steps(fit, segment),
        blurred = (int) (0.7f * fit->finish->blur / GW_RING_STEP);
    int first = from->is_corner ? 1 + blurred : 1, last = steps - (to->is_corner ? 1 + blurred : 1);
    int count = CLAMP(last - first + 1, 0, MAX_SAMPLES), previous = 0;
    GwCubic curve = gw_loop_cubic(fit->loop, segment);
    float t = 0;
    for (int i = 0; i < count; i++) {
        int step = first + (2 * i + 1) * (last - first + 1) / (2 * count);
        GwPoint point = gw_ring_at(fit->ring, from->index + step);
        t += (1 - t) * (float) (step - previous) / (float) (steps - previous);
        t = gw_cubic_approach(&curve, point, t);
        GwPoint normal = gw_point_outward(gw_cubic_heading(&curve, t));
        float miss = gw_point_dot(normal, gw_point_sub(point, gw_cubic_at(curve.p, t)));
        samples[i] = (Sample){from->index + step, t, miss, normal};
        previous = step;
    }
    return count;
}

/* The usual and the greatest length of each handle. */
static void limit_handles(const GwLoop *loop, int segment, float usual[2], float most[2])
{
    GwPoint chord = gw_loop_chord(loop, segment);
    GwLine start = {{}, gw_loop_leaving(loop, segment)},
           end = {chord, gw_loop_arriving(loop, segment + 1)};
    bool has_apex =
        gw_point_dot(start.direction, end.direction) < 0.9f && gw_cubic_find_apex(start, end, most);
    for (int i = 0; i < 2; i++) {
        float length = gw_point_length(chord) + 0.01f;
        usual[i] = has_apex ? MIN(USUAL_TENSION * most[i], 0.6f * length) : 0.36f * length;
        most[i] = has_apex ? MIN(most[i], length) : 0.7f * length;
    }
}

/* The unknowns are the changes of each handle's length, then its sideways moves. */
static void fit_handles(Fit *fit, int segment)
{
    GwPoint *handles[] = {&gw_loop_node(fit->loop, segment)->after,
                          &gw_loop_node(fit->loop, segment + 1)->before};
    GwPoint ways[] = {gw_point_unit(*handles[0]), gw_point_unit(*handles[1])};
    Sample samples[MAX_SAMPLES];
    System system = {};
    for (int i = take_samples(fit, segment, samples); i-- > 0;) {
        float t = samples[i].t, u = 1 - t, shares[] = {3 * t * u * u, 3 * t * t * u},
              slopes[UNKNOWNS];
        for (int h = 0; h < 2; h++) {
            slopes[h] = shares[h] * gw_point_dot(samples[i].normal, ways[h]);
            slopes[2 + h] =
                place_of(fit, segment + h)->is_corner
                    ? shares[h] * gw_point_dot(samples[i].normal, gw_point_outward(ways[h]))
                    : 0;
        }
        observe(&system, slopes, samples[i].miss);
    }
    float usual[2], most[2], change[UNKNOWNS];
    float weight = TENSION_PULL * fit->finish->tolerance * fit->finish->tolerance;
    limit_handles(fit->loop, segment, usual, most);
    for (int h = 0; h < 2; h++) {
        pull(&system, h, usual[h] - gw_point_length(*handles[h]), weight);
        pull(&system, 2 + h, 0, 0.1f);
    }
    solve(&system, change);
    for (int h = 0; h < 2; h++) {
        float length = CLAMP(gw_point_length(*handles[h]) + change[h], 0.35f * usual[h], most[h]);
        float swing = CLAMP(change[2 + h] / length, -0.2f, 0.2f);
        *handles[h] = gw_point_scale(
            gw_point_unit(gw_point_step(ways[h], gw_point_outward(ways[h]), swing)), length);
    }
}

/* The unknowns are a smooth node's slide along its tangent, its move across that, and its turn. */
static void observe_node(const Fit *fit, int node, int segment, System *system)
{
    const GwNode *own = gw_loop_node(fit->loop, node);
    GwPoint along = gw_loop_leaving(fit->loop, node),
            handle = segment == node ? own->after : own->before;
    bool is_on_line = gw_point_is_zero(own->before) || gw_point_is_zero(own->after);
    bool may_turn = !is_on_line && along.x * along.y != 0;
    Sample samples[MAX_SAMPLES];
    for (int i = take_samples(fit, segment, samples); i-- > 0;) {
        float t = segment == node ? samples[i].t : 1 - samples[i].t, u = 1 - t;
        float of_node = u * u * u, of_handle = 3 * t * u * u;
        GwPoint normal = samples[i].normal;
        float slopes[UNKNOWNS] = {
            (of_node + (1 - USUAL_TENSION) * of_handle) * gw_point_dot(normal, along),
            is_on_line ? 0 : (of_node + of_handle) * gw_point_dot(normal, gw_point_outward(along)),
            may_turn ? of_handle * gw_point_dot(normal, gw_point_outward(handle)) : 0};
        observe(system, slopes, samples[i].miss);
    }
}

static GwPoint adjust_handle(GwPoint handle, float longer, float turn)
{
    float length = gw_point_length(handle);
    return gw_point_scale(gw_point_unit(gw_point_step(handle, gw_point_outward(handle), turn)),
                          MAX(length + longer, length / 2));
}

static void fit_node(Fit *fit, int index)
{
    System system = {};
    for (int segment = index - 1; segment <= index; segment++)
        if (!gw_loop_is_line(fit->loop, segment))
            observe_node(fit, index, segment, &system);
    float change[UNKNOWNS];
    pull(&system, 0, 0, 0.02f);
    pull(&system, 1, 0, 0.3f);
    pull(&system, 2, 0, 1);
    solve(&system, change);
    float back = MIN(MAX_SLIDE, gw_point_length(gw_loop_chord(fit->loop, index - 1)) / 5);
    float on = MIN(MAX_SLIDE, gw_point_length(gw_loop_chord(fit->loop, index)) / 5);
    float slide = CLAMP(change[0], -back, on), turn = CLAMP(change[2], -0.2f, 0.2f);
    GwNode *node = gw_loop_node(fit->loop, index);
    GwPoint along = gw_loop_leaving(fit->loop, index);
    *node = (GwNode){gw_point_step(gw_point_step(node->at, along, slide), gw_point_outward(along),
                                   CLAMP(change[1], -0.5f, 0.5f)),
                     adjust_handle(node->before, USUAL_TENSION * slide, turn),
                     adjust_handle(node->after, -USUAL_TENSION * slide, turn)};
    Place *place = place_of(fit, index);
    place->index =
        gw_ring_find_nearest(fit->ring, place->index - MIN(3, count_steps(fit, index - 1) / 3),
                             place->index + MIN(3, count_steps(fit, index) / 3), node->at);
}

static void improve(Fit *fit)
{
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < gw_loop_count(fit->loop) && round > 0; i++)
            if (!place_of(fit, i)->is_corner &&
                !(place_of(fit, i - 1)->is_settled && place_of(fit, i)->is_settled))
                fit_node(fit, i);
        for (int i = 0; i < gw_loop_count(fit->loop); i++)
            if (!place_of(fit, i)->is_settled)
                fit_handles(fit, i);
    }
}

static void reset_handles(GwLoop *loop, int segment)
{
    GwNode *from = gw_loop_node(loop, segment), *to = gw_loop_node(loop, segment + 1);
    float usual[2], most[2];
    limit_handles(loop, segment, usual, most);
    from->after = gw_point_scale(gw_point_unit(from->after), usual[0]);
    to->before = gw_point_scale(gw_point_unit(to->before), usual[1]);
}

/* Splits a curve that misses the ring by too much, and settles any other. */
static bool split_if_poor(Fit *fit, int segment)
{
    Sample samples[MAX_SAMPLES], worst = {};
    for (int i = take_samples(fit, segment, samples); i-- > 0;)
        worst = fabsf(samples[i].miss) > fabsf(worst.miss) ? samples[i] : worst;
    int steps = count_steps(fit, segment), first = place_of(fit, segment)->index;
    if (steps < MIN_SPLIT_STEPS ||
        fabsf(worst.miss) < MAX(MIN_MISS, MAX_MISS * fit->finish->tolerance)) {
        place_of(fit, segment)->is_settled = true;
        return false;
    }
    Place place = {first + CLAMP(worst.index - first, steps / 3, steps - steps / 3)};
    int reach = CLAMP(steps / 8, 2, 5);
    GwPoint heading = gw_ring_heading(fit->ring, place.index - reach, place.index + reach);
    GwNode node = {gw_ring_at(fit->ring, place.index), gw_point_scale(heading, -1), heading};
    g_array_insert_val(fit->places, segment + 1, place);
    g_array_insert_val(fit->loop, segment + 1, node);
    reset_handles(fit->loop, segment);
    reset_handles(fit->loop, segment + 1);
    return true;
}

void gw_fit_curves(GwLoop *loop, const GwRing *ring, const GArray *knots, const GwFinish *finish)
{
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(Place));
    Fit fit = {ring, finish, loop, places};
    for (guint i = 0; i < knots->len; i++) {
        GwKnot knot = g_array_index(knots, GwKnot, i);
        g_array_append_val(loop,
                           ((GwNode){knot.point, gw_point_scale(knot.arriving, -1), knot.leaving}));
        g_array_append_val(places, ((Place){knot.index, knot.is_corner, knot.starts_line}));
    }
    for (int i = 0; i < gw_loop_count(loop); i++) {
        if (place_of(&fit, i)->is_settled)
            gw_loop_make_line(loop, i);
        else
            reset_handles(loop, i);
    }
    bool has_split = true;
    for (int generation = 1; has_split; generation++) {
        improve(&fit);
        has_split = false;
        for (int i = gw_loop_count(loop); i-- > 0 && generation < MAX_GENERATIONS;)
            has_split |= !place_of(&fit, i)->is_settled && split_if_poor(&fit, i);
    }
}
