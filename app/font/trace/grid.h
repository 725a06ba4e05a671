/* Puts outlines on the whole units that font files hold. */
#pragma once

#include "outline.h"

/* Rounds each point and changes nothing else. A point midway between two quadratic controls stays
 * midway, as TrueType leaves it out. */
void gw_outline_round(GwOutline *outline);

/* Rounds so that extrema stay on points, smooth joins stay smooth and no edges come to cross. */
void gw_outline_fit_grid(GwOutline *outline);
