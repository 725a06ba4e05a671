/* A letter's shape as a few hundred numbers: how much of its edge runs which way, and where.
 * They change little with size, slant, weight or the waver of a hand. */
#pragma once

#include "outline.h"

constexpr int GW_FIGURE_CELLS = 6;
constexpr int GW_FIGURE_HEADINGS = 8;

typedef struct {
    float edges[GW_FIGURE_CELLS * GW_FIGURE_CELLS * GW_FIGURE_HEADINGS]; /* of unit length */
} GwFigure;

/* How to alter an outline before it is measured. */
typedef struct {
    float slant;    /* run over rise */
    float swelling; /* how far each edge moves out of the ink */
} GwDistortion;

void gw_figure_measure(const GwOutline *outline, GwDistortion distortion, GwFigure *figure);

/* From 0 for the same shape to 1. */
float gw_figure_unlikeness(const GwFigure *a, const GwFigure *b);

/* The mean width of the strokes of @outline. */
float gw_outline_pen_width(const GwOutline *outline);
