/* Lays constants out as the kernels read them. With a @tile of zero that is as they are; otherwise
 * they are 3x3 filters, transformed for Winograd's method with tiles of that side, 2 or 4. */
#pragma once

#include "graph-private.h"

static inline int gw_winograd_planes(int tile)
{
    return (tile + 2) * (tile + 2);
}

gsize gw_packed_count(GwShape shape, int tile);

/* Writes gw_packed_count() floats. */
void gw_pack(const GwTensor *constant, int tile, float *packed);
