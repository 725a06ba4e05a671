/* One cubic Bézier curve. A curve is monotone if it never turns back along either axis. */
#pragma once

#include "geometry.h"

constexpr int GW_MAX_EXTREMA = 4;

typedef struct {
    GwPoint p[4];
} GwCubic;

GwPoint gw_cubic_velocity(const GwCubic *curve, float t);

/* The unit tangent, even at an end that has no handle. */
GwPoint gw_cubic_heading(const GwCubic *curve, float t);

/* The stretch between two times, which runs backwards if @to is the earlier. */
GwCubic gw_cubic_part(const GwCubic *curve, float from, float to);

/* How far the controls are from the chord. */
float gw_cubic_bulge(const GwCubic *curve);

/* The times strictly inside the curve where it is level or upright, rising. Returns how many. */
int gw_cubic_find_extrema(const GwCubic *curve, float times[GW_MAX_EXTREMA]);

/* A time nearer than @t to where the curve passes @point. */
float gw_cubic_approach(const GwCubic *curve, GwPoint point, float t);

/* How far each end is from where the tangents meet. False if they do not meet ahead of both. */
bool gw_cubic_find_apex(GwLine start, GwLine end, float reaches[2]);
