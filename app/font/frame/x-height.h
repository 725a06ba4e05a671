#pragma once

#include "letter.h"

/* Scales the small letters of each row whose x-height the designer gave, so that it becomes the
 * font's. Capitals stay as they are. */
void gw_apply_x_heights(GwRun all);
