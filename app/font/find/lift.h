/* Traces one letter of a page from the picture itself, at its own resolution. */
#pragma once

#include "claim.h"

/* A new outline of the ink that has @owner among @owners, and lies in @box of the page; or nullptr
 * if there is none. It is in the page's pixels. Specks beyond its @usual_pieces are dropped. */
GwOutline *gw_lift_letter(const GwPage *page, const guint16 *owners, guint16 owner, GwBox box,
                          int usual_pieces, int max_side);
