#include "curve-fit.h"

/* In pixels. */
#define TOLERANCE 0.27f

#define TANGENT_REACH 4
#define MIN_SPLIT_STEPS 6
#define REFINEMENTS 5

typedef struct {
    const GwRing *ring;
    GwKnot from, to;
    float *times; /* where the curve passes each point of the ring */
    GwPoint curve[4];
} Fit;

static int count_steps(const Fit *fit)
{
    return fit->to.index - fit->from.index;
}

static GwPoint point_of(const Fit *fit, int step)
{
    return gw_ring_at(fit->ring, fit->from.index + step);
}

static void solve_handles(Fit *fit)
{
    GwPoint start = fit->from.point, end = fit->to.point;
    GwPoint out = fit->from.leaving, back = gw_point_scale(fit->to.arriving, -1);
    float aa = 0, ab = 0, bb = 0, ax = 0, bx = 0;
    for (int step = 1; step < count_steps(fit); step++) {
        float t = fit->times[step], u = 1 - t;
        GwPoint a = gw_point_scale(out, 3 * t * u * u), b = gw_point_scale(back, 3 * t * t * u);
        GwPoint rest =
            gw_point_sub(point_of(fit, step), gw_point_mix(start, end, t * t * (3 - 2 * t)));
        aa += gw_point_dot(a, a);
        ab += gw_point_dot(a, b);
        bb += gw_point_dot(b, b);
        ax += gw_point_dot(a, rest);
        bx += gw_point_dot(b, rest);
    }
    float length = GW_RING_STEP * (float) count_steps(fit), determinant = aa * bb - ab * ab;
    float first = length / 3, second = length / 3;
    if (determinant > 1e-6f) {
        /* Very short or long handles make kinks and loops. */
        first = CLAMP((ax * bb - bx * ab) / determinant, 0.08f * length, 0.7f * length);
        second = CLAMP((bx * aa - ax * ab) / determinant, 0.08f * length, 0.7f * length);
    }
    fit->curve[0] = start;
    fit->curve[1] = gw_point_add(start, gw_point_scale(out, first));
    fit->curve[2] = gw_point_add(end, gw_point_scale(back, second));
    fit->curve[3] = end;
}

/* Slides each time to the curve's nearest point, and returns the step that is furthest off. */
static int reproject(Fit *fit, float *largest_error)
{
    int worst = count_steps(fit) / 2;
    *largest_error = 0;
    for (int step = 1; step < count_steps(fit); step++) {
        float *t = &fit->times[step];
        GwPoint here = gw_cubic_at(fit->curve, *t), wanted = point_of(fit, step);
        GwPoint speed =
            gw_point_scale(gw_point_sub(gw_cubic_at(fit->curve, *t + 0.01f), here), 100);
        *t +=
            gw_point_dot(gw_point_sub(wanted, here), speed) / (gw_point_dot(speed, speed) + 1e-6f);
        *t = CLAMP(*t, 0, 1);
        float error = gw_point_distance(gw_cubic_at(fit->curve, *t), wanted);
        /* Knots are moved onto fitted lines, so the points beside them may be off anyway. */
        if (error > *largest_error && step > 1 && step + 1 < count_steps(fit)) {
            *largest_error = error;
            worst = step;
        }
    }
    return worst;
}

void gw_fit_curves(GwOutline *outline, const GwRing *ring, GwKnot from, GwKnot to)
{
    int steps = to.index - from.index, reach = CLAMP(steps / 3, 1, TANGENT_REACH);
    if (gw_point_dot(from.leaving, from.leaving) == 0)
        from.leaving = gw_ring_heading(ring, from.index, from.index + reach);
    if (gw_point_dot(to.arriving, to.arriving) == 0)
        to.arriving = gw_ring_heading(ring, to.index - reach, to.index);

    g_autofree float *times = g_new(float, steps + 1);
    for (int step = 0; step <= steps; step++)
        times[step] = (float) step / (float) steps;
    Fit fit = {ring, from, to, times};
    float error = 0;
    int worst = 0;
    for (int round = 0; round < REFINEMENTS; round++) {
        solve_handles(&fit);
        worst = reproject(&fit, &error);
    }
    gboolean is_loop = steps == ring->count;
    if (!is_loop && (error <= TOLERANCE || steps < MIN_SPLIT_STEPS)) {
        gw_outline_add(outline, (GwSegment){GW_CUBIC, {fit.curve[1], fit.curve[2]}, to.point});
        return;
    }

    int index = from.index + CLAMP(worst, MAX(2, steps / 4), steps - MAX(2, steps / 4));
    GwPoint tangent = gw_ring_heading(ring, index - reach, index + reach);
    GwKnot middle = {index, gw_ring_at(ring, index), tangent, tangent};
    gw_fit_curves(outline, ring, from, middle);
    gw_fit_curves(outline, ring, middle, to);
}
