/* Finds what font validators reject in an outline whose segments are monotone. In font units. */
#pragma once

#include "outline.h"

/* Counts the pairs of segments that cross, touch or meet in a cusp. Sets @where to one place. */
guint gw_outline_count_clashes(const GwOutline *outline, GwPoint *where);

/* In an outline with no clashes, the number of the first contour that runs the wrong way for its
 * place among the others, or -1. */
int gw_outline_find_misdirected(const GwOutline *outline);
