/* Side bearings from the shapes: each side of a glyph gets the same area of white. */
#pragma once

#include "glyph.h"

typedef struct {
    float slant; /* run over rise */
    float x_height;
    float margin;        /* the mean depth of white beside a lower-case letter */
    float fixed_advance; /* zero unless the references are monospaced */
} GwSpacing;

/* Follows the spacing of @references that came from a font, and else their counters. */
GwSpacing gw_spacing_measure(const GPtrArray *references);

/* Moves @glyph across and sets its advance. A blank glyph becomes a word space. */
void gw_spacing_apply(const GwSpacing *spacing, GwGlyph *glyph);

/* The same for a generated @glyph that has its skeleton's metrics. Full-width glyphs, combining
 * marks and spaces of a set width keep them. */
void gw_spacing_fit(const GwSpacing *spacing, GwGlyph *glyph);
