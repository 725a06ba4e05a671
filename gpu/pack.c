#include "pack.h"

#include <string.h>

constexpr int QUAD = 4;
constexpr int PILES = 8;

typedef struct {
    float *values;
    gsize pile_length; /* in floats; zero if there are no piles */
} Target;

gsize gw_packed_count(GwShape shape, GwPacking packing)
{
    gsize count = packing.winograd == GW_WINOGRAD_NONE
                      ? gw_shape_count(shape)
                      : (gsize) gw_winograd_planes(packing.winograd) * shape.n * shape.c;
    gsize round = packing.is_dealt ? QUAD * PILES : 1;
    return (count + round - 1) / round * round;
}

static void put(Target target, gsize first, const float *values, gsize count)
{
    if (target.pile_length == 0) {
        memcpy(&target.values[first], values, count * sizeof(float));
        return;
    }
    for (gsize done = 0, quad = first / QUAD; done < count; done += QUAD, quad++)
        memcpy(&target.values[quad % PILES * target.pile_length + quad / PILES * QUAD],
               &values[done], QUAD * sizeof(float));
}

typedef struct {
    float first, middle, last;
} Shares;

/* One point of the filter transform along one axis, from three runs of @count taps. */
static void spread(GwWinograd form, gsize point, const float *restrict taps, gsize count,
                   float *restrict points)
{
    static const Shares by_form[][GW_WINOGRAD_LARGE] = {
        [GW_WINOGRAD_SMALL] = {{1, 0, 0}, {0.5f, 0.5f, 0.5f}, {0.5f, -0.5f, 0.5f}, {0, 0, 1}},
        [GW_WINOGRAD_STRIDED] = {{1, 0, 0}, {1, 0, 1}, {0, 0, 1}, {0, 1, 0}, {0, 1, 0}},
        [GW_WINOGRAD_LARGE] = {{1.0f / 4, 0, 0},
                               {-1.0f / 6, -1.0f / 6, -1.0f / 6},
                               {-1.0f / 6, 1.0f / 6, -1.0f / 6},
                               {1.0f / 24, 1.0f / 12, 1.0f / 6},
                               {1.0f / 24, -1.0f / 12, 1.0f / 6},
                               {0, 0, 1}},
    };
    Shares shares = by_form[form][point];
    for (gsize i = 0; i < count; i++)
        /* NOLINTNEXTLINE(*.ArrayBound): three runs of @count */
        points[i] = shares.first * taps[i] + shares.middle * taps[count + i] +
                    shares.last * taps[2 * count + i];
}

/* [o, 3, 3, i] to [side, side, o, i]. */
static void pack_winograd(const GwTensor *weights, GwWinograd form, Target target)
{
    gsize filters = weights->shape.n, inputs = weights->shape.c, side = form;
    g_autofree float *line = g_new0(float, 3 * inputs), *point = g_new0(float, inputs);
    for (gsize y = 0; y < side; y++) {
        for (gsize filter = 0; filter < filters; filter++) {
            spread(form, y, &weights->values[filter * 9 * inputs], 3 * inputs, line);
            for (gsize x = 0; x < side; x++) {
                spread(form, x, line, inputs, point);
                put(target, ((y * side + x) * filters + filter) * inputs, point, inputs);
            }
        }
    }
}

void gw_pack(const GwTensor *constant, GwPacking packing, float *packed)
{
    Target target = {packed,
                     packing.is_dealt ? gw_packed_count(constant->shape, packing) / PILES : 0};
    if (packing.winograd != GW_WINOGRAD_NONE)
        pack_winograd(constant, packing.winograd, target);
    else
        put(target, 0, constant->values, gw_shape_count(constant->shape));
}
