/* Inks and erases with a round brush. Any thread. */
#pragma once

#include "outline.h"

typedef struct {
    const GwPoint *points; /* that the centre of the brush passes: at least one */
    guint n_points;
    float radius;
    bool erases;
} GwBrushStroke;

/* A new outline. Curves that the stroke does not touch stay as they are. */
GwOutline *gw_outline_brush(const GwOutline *outline, const GwBrushStroke *stroke);
