/* The lines that a font's letters stand on and reach to. In font units. */
#pragma once

#include "edges.h"
#include "glyph.h"

typedef struct GwHeights GwHeights;

GwHeights *gw_heights_new();
void gw_heights_free(GwHeights *heights);

/* The designer's glyphs overrule generated ones. */
void gw_heights_learn(GwHeights *heights, const GwGlyph *glyph, const GwGlyph *skeleton);

/* Sets the entry in @goals of each of @edges that belongs on a line, as the edges of @skeleton
 * show, to its height there. @box is that of the glyph. */
void gw_heights_place(const GwHeights *heights, const GArray *edges, GwBox box,
                      const GwGlyph *skeleton, float *goals);
