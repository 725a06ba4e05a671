/* Gives all the corners of a rounded style the same shape. */
#pragma once

#include "path.h"

/* Rounds the convex corners of @loop by @radii[0] and the concave ones by @radii[1], or by as much
 * as their edges have room for. */
void gw_loop_round_corners(GwLoop *loop, const float radii[2]);
