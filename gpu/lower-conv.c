#include "lower-conv.h"

#include "pack.h"

/* Inputs that conv_software.glsl holds must fit a core's first cache, and serve enough outputs.
 * Each length is a pipeline of its own, which a cheap product does not repay. */
#define MAX_HELD_QUADS 64
#define MIN_HELD_BLOCK 16
#define MIN_HELD_COST 8e6

/* As in conv_tiled.glsl. */
#define SMALL_TILE 32

/* Below these, Winograd's transforms and larger weights cost more than they save. */
#define WINOGRAD_MIN_TILES 32
#define WINOGRAD_MIN_CHANNELS 32

static int count_conv_workgroups(const GwStep *step, int band_rows, int block_quads)
{
    GwShape result = step->sizes.result;
    int planes = step->sizes.b.n;
    return planes * gw_ceiling_of(gw_rows_of(result) / planes, band_rows) *
           gw_ceiling_of(result.c, block_quads);
}

static void tile_for_software(GwStep *step, const GwLimits *limits)
{
    GwKernelSizes *sizes = &step->sizes;
    int band_rows = 4 * limits->team_size;
    sizes->block_quads = 4;
    if (sizes->window_h == 1 && sizes->a.c <= MAX_HELD_QUADS && step->cost >= MIN_HELD_COST) {
        int bands = count_conv_workgroups(step, band_rows, sizes->result.c);
        int blocks = MIN(gw_ceiling_of(limits->busy_workgroups, bands),
                         gw_ceiling_of(sizes->result.c, MIN_HELD_BLOCK));
        sizes->block_quads = gw_ceiling_of(sizes->result.c, blocks);
        step->kernel = "conv_held";
        step->constants.options[0] = sizes->a.c;
    }
    step->constants.lanes = limits->team_size;
    step->workgroups = count_conv_workgroups(step, band_rows, sizes->block_quads);
}

/* Large tiles load less, but only small ones give a small product enough workgroups. */
static void tile_for_gpu(GwStep *step, const GwLimits *limits)
{
    gboolean fills_large =
        step->sizes.result.c > SMALL_TILE / 4 &&
        count_conv_workgroups(step, 2 * SMALL_TILE, SMALL_TILE / 2) >= limits->busy_workgroups;
    int spread = fills_large ? 2 : 1;
    step->constants.options[0] = spread;
    step->sizes.block_quads = spread * SMALL_TILE / 4;
    step->workgroups = count_conv_workgroups(step, spread * SMALL_TILE, step->sizes.block_quads);
}

static void shape_product(GwStep *step, int planes, int size, const GwLimits *limits)
{
    step->kernel = "conv";
    step->is_arithmetic = TRUE;
    step->sizes.b.n = planes;
    step->sizes.window_h = step->sizes.window_w = size;
    step->sizes.stride = MAX(step->sizes.stride, 1);
    step->cost = 32.0 * (double) gw_shape_count(step->sizes.result) * size * size * step->sizes.a.c;
    (limits->dialect == GW_DIALECT_SOFTWARE ? tile_for_software : tile_for_gpu)(step, limits);
}

static int count_tiles(GwShape shape, int tile)
{
    return shape.n * gw_ceiling_of(shape.h, tile) * gw_ceiling_of(shape.w, tile);
}

/* The largest tile that leaves enough rows in a plane, or zero for a direct convolution. */
static int choose_winograd_tile(const GwTensor *conv)
{
    GwShape weights = conv->sources[1]->shape;
    if (weights.h != 3 || conv->stride != 1 || weights.c < WINOGRAD_MIN_CHANNELS)
        return 0;
    for (int tile = 4; tile > 0; tile -= 2)
        if (count_tiles(conv->shape, tile) >= WINOGRAD_MIN_TILES)
            return tile;
    return 0;
}

/* Emits the first two of the three steps, and makes @last the third. */
static void lower_winograd(GwPlan *plan, const GwChain *chain, const GwLimits *limits, int tile,
                           GwStep *last)
{
    int tiles = count_tiles(last->sizes.a, tile), planes = gw_winograd_planes(tile);
    GwShape patches = {planes, 1, tiles, last->sizes.a.c};
    GwShape products = {planes, 1, tiles, last->sizes.result.c};

    GwStep input = gw_plain_step("winograd_input", patches, gw_plan_add_temporary(plan, patches));
    input.constants.options[0] = tile;
    input.sizes.a = last->sizes.a;
    input.slots[1] = last->slots[1];
    input.workgroups = gw_ceiling_of(tiles * patches.c, GW_PLAIN_LANES);
    gw_plan_emit(plan, chain, input);

    GwStep product = gw_plain_step(NULL, products, gw_plan_add_temporary(plan, products));
    product.sizes.a = patches;
    product.slots[1] = input.slots[0];
    product.slots[2] = gw_plan_add_constant(plan, chain->head->sources[1], tile);
    shape_product(&product, planes, 1, limits);
    gw_plan_emit(plan, chain, product);

    last->kernel = "winograd_output";
    last->constants.options[0] = tile;
    last->sizes.a = products;
    last->slots[1] = product.slots[0];
    last->workgroups = gw_ceiling_of(tiles * products.c, GW_PLAIN_LANES);
}

void gw_lower_conv(GwPlan *plan, const GwChain *chain, const GwLimits *limits, GwStep *step)
{
    const GwTensor *weights = chain->head->sources[1];
    int tile = choose_winograd_tile(chain->head);
    if (tile > 0) {
        lower_winograd(plan, chain, limits, tile, step);
    } else {
        step->slots[2] = gw_plan_find_slot(plan, weights);
        shape_product(step, 1, weights->shape.h, limits);
    }
}
