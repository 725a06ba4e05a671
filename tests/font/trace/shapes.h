/* Measurements and assertions that the tests of outlines share. */
#pragma once

#include "finish.h"

/* Traces the distance field of @glyph, and puts the result on the grid. */
GwOutline *retrace(const GwGlyph *glyph, const GwFinish *finish);

guint count_verbs(const GwOutline *outline, GwVerb verb);

/* As TrueType would store them. */
guint count_truetype_points(const GwOutline *outline);

/* Intersection over union, drawn finely enough that pixels do not matter. */
double overlap(const GwOutline *a, const GwOutline *b);

/* Asserts what validators ask of an outline on the grid, as it is and once made quadratic. */
void assert_sound(const GwOutline *outline);
