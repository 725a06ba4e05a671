/* Removes overlaps. In font units. */
#pragma once

#include "outline.h"

/* A new outline that fills what @outline fills, with contours that do not cross and that have the
 * ink on their left. Segments keep their shape and degree, and are cut only where they cross. */
GwOutline *gw_outline_unite(const GwOutline *outline);

/* The same, but what is wound clockwise is paper. So a reversed contour cuts away what it covers,
 * and so does one that has been thinned until it turned inside out. */
GwOutline *gw_outline_unite_positive(const GwOutline *outline);
