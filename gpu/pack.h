/* Lays constants out as the kernels read them. */
#pragma once

#include "graph-private.h"

/* The forms of Winograd's method for 3x3 filters. Each value is the side of a patch of inputs. */
typedef enum {
    GW_WINOGRAD_NONE,
    GW_WINOGRAD_SMALL = 4,   /* for a tile of 2x2 outputs */
    GW_WINOGRAD_STRIDED = 5, /* the same at a stride of 2 */
    GW_WINOGRAD_LARGE = 6,   /* 4x4 outputs */
} GwWinograd;

/* All zero, a constant stays as it is. */
typedef struct {
    GwWinograd winograd;
    bool is_dealt; /* its quads go to eight piles in turn, for conv_software.glsl */
} GwPacking;

static inline int gw_winograd_planes(GwWinograd form)
{
    return (int) (form * form);
}

gsize gw_packed_count(GwShape shape, GwPacking packing);

/* Fills gw_packed_count() floats, but for padding that no kernel reads. */
void gw_pack(const GwTensor *constant, GwPacking packing, float *packed);
