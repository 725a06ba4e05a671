/* Keeps the weight even where letters that were written with one pen have been scaled apart. */
#pragma once

#include "letter.h"

/* The scale at which the pen is to keep its width, or NAN unless there was one pen. */
float gw_find_pen_scale(GwRun all);

/* Undoes what an @enlargement did to the strokes of @glyph, unless that is slight or NAN. */
void gw_restore_pen(GwGlyph *glyph, float enlargement);
