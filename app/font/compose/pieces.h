/* Takes letters apart. Each function returns a new outline. */
#pragma once

#include "diacritics.h"

/* The contours of @letter that lie clear of its body, above or below as @mark does; nullptr if
 * there are none. */
GwOutline *gw_lift_mark(const GwOutline *letter, gunichar mark);

/* The same where the mark has run into a body of this @height, and must be cut off. */
GwOutline *gw_cut_off_mark(const GwOutline *letter, gunichar mark, float height);

/* What lies below the height @y, or nullptr if nothing does. */
GwOutline *gw_keep_below(const GwOutline *outline, float y);

/* An i or a j without its dot. One that has no dot, as a small capital, stays whole. */
GwOutline *gw_remove_dot(const GwOutline *letter, float x_height);

/* Appends @piece, moved by @offset. */
void gw_add_piece(GwOutline *outline, const GwOutline *piece, GwPoint offset);
