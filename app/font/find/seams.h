/* Where letters that touch may be cut apart. */
#pragma once

#include "page.h"

typedef struct {
    int *columns; /* for each row of the piece, from its bottom: the first pixel to the right */
    float length; /* how much ink it cuts through */
    float left_area;
} GwSeam;

/* A new array that owns the likely GwSeam of @piece, from left to right, for letters of @size. */
GArray *gw_find_seams(const GwPiece *piece, float size);
