/* Sorts the pieces of a page into rows of writing. */
#pragma once

#include "page.h"

/* A new array, from the top, that owns an array of GwPiece pointers for each row. If the writing
 * @is_square, as Han is, the pieces that stack within a character are first given one place. */
GPtrArray *gw_find_rows(GwPage *page, bool is_square);

/* About the height of the capitals of a row, or the side of its ideographs. */
float gw_row_measure_size(const GPtrArray *row, bool is_square);

/* A new array like @rows, with all their pieces in one row, whose bounds are put in @box. */
GPtrArray *gw_join_rows(const GPtrArray *rows, GwBox *box);
