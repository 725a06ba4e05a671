/* The curves that TrueType holds. */
#pragma once

#include "outline.h"

/* A new outline of lines and quadratic curves, from one whose points are on the grid. Each cubic
 * becomes the shortest spline that follows it: the controls are on the grid, the points between
 * them are exactly midway, and a curve with no extremum inside gains none. Other segments stay. */
GwOutline *gw_outline_to_quadratic(const GwOutline *outline);
