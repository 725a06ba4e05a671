/* Finds how large letters are meant to be. */
#pragma once

#include "letter.h"

/* Sets each scale. Letters keep their relative size within a row. Rows, and then pictures, keep
 * theirs too, unless their heights and pen widths show that they were drawn at other scales. */
void gw_choose_scales(GwRun all);

/* Brings letters that were written by hand, and so are not aligned, nearer to the size of their
 * kind. */
void gw_even_sizes(GwRun all);
