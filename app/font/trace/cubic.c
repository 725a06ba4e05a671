#include "cubic.h"

#include <glib.h>

constexpr float END_MARGIN = 1e-3f;

GwPoint gw_cubic_velocity(const GwCubic *curve, float t)
{
    const GwPoint *p = curve->p;
    GwPoint first = gw_point_sub(p[1], p[0]), middle = gw_point_sub(p[2], p[1]);
    GwPoint last = gw_point_sub(p[3], p[2]);
    return gw_point_scale(
        gw_point_mix(gw_point_mix(first, middle, t), gw_point_mix(middle, last, t), t), 3);
}

GwPoint gw_cubic_heading(const GwCubic *curve, float t)
{
    GwPoint velocity = gw_cubic_velocity(curve, t);
    if (gw_point_length(velocity) < 1e-3f)
        velocity = gw_cubic_velocity(curve, t < 0.5f ? t + 0.01f : t - 0.01f);
    return gw_point_unit(velocity);
}

static GwPoint point_at(const GwCubic *curve, float t)
{
    return t == 1 ? curve->p[3] : gw_cubic_at(curve->p, t);
}

GwCubic gw_cubic_part(const GwCubic *curve, float from, float to)
{
    GwPoint start = point_at(curve, from), end = point_at(curve, to);
    float third = (to - from) / 3;
    return (GwCubic){{start, gw_point_step(start, gw_cubic_velocity(curve, from), third),
                      gw_point_step(end, gw_cubic_velocity(curve, to), -third), end}};
}

float gw_cubic_bulge(const GwCubic *curve)
{
    const GwPoint *p = curve->p;
    GwLine chord = {p[0], gw_point_direction(p[0], p[3])};
    if (gw_point_is_zero(chord.direction))
        return fmaxf(gw_point_distance(p[0], p[1]), gw_point_distance(p[0], p[2]));
    return fmaxf(fabsf(gw_line_offset(chord, p[1])), fabsf(gw_line_offset(chord, p[2])));
}

static int insert_time(float *times, int count, double t)
{
    if (!(t > END_MARGIN && t < 1 - END_MARGIN))
        return count;
    int slot = count;
    for (; slot > 0 && times[slot - 1] > t; slot--)
        times[slot] = times[slot - 1];
    times[slot] = (float) t;
    return count + 1;
}

/* Adds the times where a coordinate turns back, given the three steps of its control polygon. */
static int insert_turns(float *times, int count, double first, double middle, double last)
{
    double a = first - 2 * middle + last, b = middle - first, discriminant = b * b - a * first;
    if (discriminant <= 0)
        return count;
    /* This form of the roots holds as the parabola flattens into a line. */
    double q = -(b + copysign(sqrt(discriminant), b));
    count = insert_time(times, count, first / q);
    return a == 0 ? count : insert_time(times, count, q / a);
}

int gw_cubic_find_extrema(const GwCubic *curve, float times[GW_MAX_EXTREMA])
{
    const GwPoint *p = curve->p;
    int count = insert_turns(times, 0, p[1].x - p[0].x, p[2].x - p[1].x, p[3].x - p[2].x);
    return insert_turns(times, count, p[1].y - p[0].y, p[2].y - p[1].y, p[3].y - p[2].y);
}

float gw_cubic_approach(const GwCubic *curve, GwPoint point, float t)
{
    GwPoint velocity = gw_cubic_velocity(curve, t);
    float step = gw_point_dot(gw_point_sub(point, gw_cubic_at(curve->p, t)), velocity) /
                 (gw_point_dot(velocity, velocity) + 1e-6f);
    t += CLAMP(step, -0.2f, 0.2f);
    return CLAMP(t, 0, 1);
}

bool gw_cubic_find_apex(GwLine start, GwLine end, float reaches[2])
{
    GwPoint chord = gw_point_sub(end.centre, start.centre);
    float sine = gw_point_cross(start.direction, end.direction);
    if (fabsf(sine) < 0.02f)
        return false;
    reaches[0] = gw_point_cross(chord, end.direction) / sine;
    reaches[1] = gw_point_cross(start.direction, chord) / sine;
    float length = gw_point_length(chord);
    return MIN(reaches[0], reaches[1]) > 0.02f * length && reaches[0] + reaches[1] < 3 * length;
}
