/* How the model's drawings of a font must change to match its references. Unsure of a style, the
 * model draws all of its letters too heavy or too narrow, and the references too. */
#pragma once

#include "raster.h"

/* All zero, it changes nothing. */
typedef struct {
    float thickening; /* in pixels on each side */
    float widening;   /* as a share */
} GwTrim;

/* From @count fields of references, and the model's @copies of the same characters. */
GwTrim gw_trim_measure(const float *references, const float *copies, int count, bool may_widen);

/* The first before tracing, and the second after it, in the field's coordinates. */
void gw_trim_field(GwTrim trim, GwRaster *field);
void gw_trim_outline(GwTrim trim, GwOutline *outline);
