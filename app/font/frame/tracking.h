/* Finds how tightly the designer set their words. */
#pragma once

#include "letter.h"

/* How much further apart the letters stood than the sorted, spaced @glyphs would set them, in font
 * units. Zero unless they stood in words. */
float gw_measure_tracking(GwRun all, const GPtrArray *glyphs);
