/* Fits cubic curves between the knots of a traced contour, by least squares. */
#pragma once

#include "knots.h"
#include "path.h"

/* Fills @loop with as few curves as will follow @ring. Smooth knots move to where they fit best. */
void gw_fit_curves(GwLoop *loop, const GwRing *ring, const GArray *knots, const GwFinish *finish);
