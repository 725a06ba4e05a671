/* Schneider's least-squares fit of cubic curves ("Graphics Gems", 1990). */
#pragma once

#include "knots.h"
#include "outline.h"

/* Appends as few curves as will follow @ring from one knot to the next. */
void gw_fit_curves(GwOutline *outline, const GwRing *ring, GwKnot from, GwKnot to);
