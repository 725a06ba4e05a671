#pragma once

#include "geometry.h"

#include <cairo.h>

/* Where to cut @box, in a @picture that covers @whole: through little ink, and near its middle. */
float gw_find_thinnest_column(cairo_surface_t *picture, GwBox whole, GwBox box);
