#include "pack.h"

#include <string.h>

gsize gw_packed_count(GwShape shape, int tile)
{
    return tile > 0 ? (gsize) gw_winograd_planes(tile) * shape.n * shape.c : gw_shape_count(shape);
}

typedef struct {
    float first, middle, last;
} Shares;

/* One point of the filter transform along one axis, from three runs of @count taps. */
static void spread(int tile, gsize point, const float *restrict taps, gsize count,
                   float *restrict points)
{
    static const Shares by_tile[2][6] = {
        {{1, 0, 0}, {0.5f, 0.5f, 0.5f}, {0.5f, -0.5f, 0.5f}, {0, 0, 1}},
        {{1.0f / 4, 0, 0},
         {-1.0f / 6, -1.0f / 6, -1.0f / 6},
         {-1.0f / 6, 1.0f / 6, -1.0f / 6},
         {1.0f / 24, 1.0f / 12, 1.0f / 6},
         {1.0f / 24, -1.0f / 12, 1.0f / 6},
         {0, 0, 1}},
    };
    Shares shares = by_tile[tile == 4][point];
    for (gsize i = 0; i < count; i++)
        points[i] = shares.first * taps[i] + shares.middle * taps[count + i] +
                    shares.last * taps[2 * count + i];
}

/* [o, 3, 3, i] to [tile + 2, tile + 2, o, i]. */
static void pack_winograd(const GwTensor *weights, int tile, float *packed)
{
    gsize filters = weights->shape.n, inputs = weights->shape.c, side = tile + 2;
    g_autofree float *line = g_new0(float, 3 * inputs);
    for (gsize y = 0; y < side; y++) {
        for (gsize filter = 0; filter < filters; filter++) {
            spread(tile, y, &weights->values[filter * 9 * inputs], 3 * inputs, line);
            for (gsize x = 0; x < side; x++)
                spread(tile, x, line, inputs,
                       &packed[((y * side + x) * filters + filter) * inputs]);
        }
    }
}

void gw_pack(const GwTensor *constant, int tile, float *packed)
{
    if (tile > 0)
        pack_winograd(constant, tile, packed);
    else
        memcpy(packed, constant->values, gw_shape_count(constant->shape) * sizeof(float));
}
