/* Finds the baseline under each letter, once it has its scale. */
#pragma once

#include "letter.h"

/* Aligns the letters whose baseline the designer gave, and those that keep to one line in a row or
 * on canvases of one size. */
void gw_align_letters(GwRun all);

/* Gives the others the baseline that suits what they are. */
void gw_seat_letters(GwRun all);
