/* How a font's edges are drawn, which tells the tracer what is design and what is blur. */
#pragma once

#include "glyph.h"

enum {
    GW_CONVEX,
    GW_CONCAVE
};

/* Distances are in pixels of what is traced. */
typedef struct {
    float tolerance;   /* wobble of about this size is smoothed away */
    float blur;        /* a turn of a smaller radius is taken for a corner */
    float radii[2];    /* that convex and concave corners are then given */
    float regularity;  /* from 0 for a free hand to 1 for ruled stems and bars */
    float slant;       /* of the stems: run over rise */
    bool has_brackets; /* strokes join by small curves, which must not be taken for corners */
} GwFinish;

/* For a raster of a real drawing, in which all detail is meant. */
constexpr GwFinish GW_FAITHFUL_FINISH = {
    .tolerance = 0.1f, .blur = 1.1f, .regularity = 1, .has_brackets = true};

/* A reference letter, and a plain sans-serif drawing of the same character. */
typedef struct {
    const GwGlyph *glyph, *plain;
} GwExample;

/* For fields that a model has drawn after the @count @examples. */
GwFinish gw_finish_measure(const GwExample *examples, guint count);

/* Rounds the corners of the ink as far as its strokes allow. */
void gw_finish_soften(GwFinish *finish);
