/* Puts outlines on the whole units that font files hold. */
#pragma once

#include "outline.h"

/* Rounds each point and changes nothing else. A point midway between two quadratic controls stays
 * midway, as TrueType leaves it out. */
void gw_outline_round(GwOutline *outline);

/* Rounds to lines and cubic curves that validators accept, as they are and once made quadratic:
 * extrema are on points, smooth joins stay smooth, and no edges touch or run the wrong way. */
void gw_outline_fit_grid(GwOutline *outline);

/* The whole vector near @handle that best keeps its direction. */
GwPoint gw_round_handle(GwPoint handle);
