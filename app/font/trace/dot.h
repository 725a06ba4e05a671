/* A dot is so small that any flaw in it shows. */
#pragma once

#include "finish.h"
#include "path.h"
#include "ring.h"

/* If @ring is nearly an ellipse or a box of a dot's size, fills @loop with a true one. */
bool gw_fit_dot(GwLoop *loop, const GwRing *ring, const GwFinish *finish);
