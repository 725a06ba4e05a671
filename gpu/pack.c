#include "pack.h"

#include <string.h>

/* One weight for each output channel of a block. */
typedef float Lanes[GW_CONV_BLOCK];

static gsize count_blocks(GwShape shape)
{
    return (shape.n + GW_CONV_BLOCK - 1) / GW_CONV_BLOCK;
}

gsize gw_packed_count(GwShape shape, GwPacking packing)
{
    if (packing == GW_PACKING_NONE)
        return gw_shape_count(shape);
    gsize taps = packing == GW_PACKING_WINOGRAD ? GW_WINOGRAD_PLANES : (gsize) shape.h * shape.w;
    return count_blocks(shape) * GW_CONV_BLOCK * taps * shape.c;
}

/* Weight @index of each filter in @block; zero past the last filter. */
static void gather(const GwTensor *weights, gsize block, gsize index, Lanes lanes)
{
    gsize filter_size = gw_shape_count(weights->shape) / weights->shape.n;
    for (gsize lane = 0; lane < GW_CONV_BLOCK; lane++) {
        gsize filter = block * GW_CONV_BLOCK + lane;
        lanes[lane] =
            filter < (gsize) weights->shape.n ? weights->values[filter * filter_size + index] : 0;
    }
}

/* The filter transform of F(4, 3), along one axis. */
static void spread(Lanes taps[3], float *restrict points, gsize step)
{
    for (gsize lane = 0; lane < GW_CONV_BLOCK; lane++) {
        float a = taps[0][lane], b = taps[1][lane], c = taps[2][lane];
        float even = a * (1.0f / 24) + c * (1.0f / 6), odd = b * (1.0f / 12);
        points[lane] = a * 0.25f;
        points[step + lane] = (a + b + c) * (-1.0f / 6);
        points[2 * step + lane] = (a - b + c) * (-1.0f / 6);
        points[3 * step + lane] = even + odd;
        points[4 * step + lane] = even - odd;
        points[5 * step + lane] = c;
    }
}

static void pack_winograd(const GwTensor *weights, float *packed)
{
    gsize inputs = weights->shape.c, blocks = count_blocks(weights->shape);
    gsize plane = blocks * inputs * GW_CONV_BLOCK;
    for (gsize item = 0; item < blocks * inputs; item++) {
        Lanes column[3], half_done[6][3];
        for (gsize x = 0; x < 3; x++) {
            for (gsize y = 0; y < 3; y++)
                gather(weights, item / inputs, (3 * y + x) * inputs + item % inputs, column[y]);
            spread(column, half_done[0][x], (gsize) 3 * GW_CONV_BLOCK);
        }
        for (gsize y = 0; y < 6; y++)
            spread(half_done[y], &packed[6 * y * plane + item * GW_CONV_BLOCK], plane);
    }
}

void gw_pack(const GwTensor *constant, GwPacking packing, float *packed)
{
    gsize count = gw_shape_count(constant->shape), filter_size = count / constant->shape.n;
    if (packing == GW_PACKING_NONE)
        memcpy(packed, constant->values, count * sizeof(float));
    else if (packing == GW_PACKING_WINOGRAD)
        pack_winograd(constant, packed);
    else
        for (gsize item = 0; item < count_blocks(constant->shape) * filter_size; item++)
            gather(constant, item / filter_size, item % filter_size, &packed[item * GW_CONV_BLOCK]);
}
