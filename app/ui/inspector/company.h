/* What the other glyphs of a font say about one. @glyphs are a whole font's, sorted. */
#pragma once

#include "glyph.h"

/* Full-width glyphs have an em square in place of these lines. */
typedef struct {
    float x_height, descender; /* zero where the font has no letter to show it */
    float stem;
} GwFontLines;

GwFontLines gw_measure_company(const GPtrArray *glyphs, const GwGlyph *glyph);

typedef struct {
    GwGlyph *straight, *round;
} GwNeighbours;

/* The letters to space @glyph against, such as n and o; itself, for one that the font lacks. */
GwNeighbours gw_find_neighbours(const GPtrArray *glyphs, GwGlyph *glyph);
