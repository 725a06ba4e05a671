#include "lower-conv.h"

#include "tile.h"

/* Below these, Winograd's transforms and larger weights cost more than they save. */
constexpr int WINOGRAD_MIN_TILES = 32;
constexpr int WINOGRAD_MIN_CHANNELS = 32;

static void shape_product(GwPlan *plan, const GwTensor *weights, GwWinograd form,
                          const GwLimits *limits, GwStep *step)
{
    int size = form == GW_WINOGRAD_NONE ? weights->shape.h : 1;
    step->is_arithmetic = true;
    step->sizes.b.n = form == GW_WINOGRAD_NONE ? 1 : gw_winograd_planes(form);
    step->sizes.window_h = step->sizes.window_w = size;
    step->sizes.stride = MAX(step->sizes.stride, 1);
    step->cost = 32.0 * (double) gw_shape_count(step->sizes.result) * size * size * step->sizes.a.c;
    GwPacking packing = {form, gw_tile_product(step, limits)};
    step->slots[2] = gw_plan_add_constant(plan, weights, packing);
}

static int count_tiles(GwShape result, GwWinograd form)
{
    int side = form == GW_WINOGRAD_LARGE ? 4 : 2;
    return result.n * gw_ceiling_of(result.h, side) * gw_ceiling_of(result.w, side);
}

/* The form that saves most, of those that leave enough rows in a plane. */
static GwWinograd choose_winograd(const GwTensor *conv)
{
    GwShape weights = conv->sources[1]->shape;
    if (weights.h != 3 || weights.c < WINOGRAD_MIN_CHANNELS ||
        count_tiles(conv->shape, GW_WINOGRAD_SMALL) < WINOGRAD_MIN_TILES)
        return GW_WINOGRAD_NONE;
    if (conv->stride == 1)
        return count_tiles(conv->shape, GW_WINOGRAD_LARGE) >= WINOGRAD_MIN_TILES
                   ? GW_WINOGRAD_LARGE
                   : GW_WINOGRAD_SMALL;
    /* Run only once, this form saves less time than its filters take to make. */
    return conv->stride == 2 && conv->stage != GW_STAGE_SETUP ? GW_WINOGRAD_STRIDED
                                                              : GW_WINOGRAD_NONE;
}

/* Emits the first two of the three steps, and makes @last the third. */
static void lower_winograd(GwPlan *plan, const GwChain *chain, const GwLimits *limits,
                           GwWinograd form, GwStep *last)
{
    int tiles = count_tiles(last->sizes.result, form), planes = gw_winograd_planes(form);
    GwShape patches = {planes, 1, tiles, last->sizes.a.c};
    GwShape products = {planes, 1, tiles, last->sizes.result.c};

    GwStep input = gw_plain_step("winograd_input", patches, gw_plan_add_temporary(plan, patches));
    input.constants.options[0] = form;
    input.sizes.a = last->sizes.a;
    input.slots[1] = last->slots[1];
    input.workgroups = gw_ceiling_of(tiles * patches.c, GW_PLAIN_LANES);
    gw_plan_emit(plan, chain, input);

    GwStep product = gw_plain_step(nullptr, products, gw_plan_add_temporary(plan, products));
    product.sizes.a = patches;
    product.slots[1] = input.slots[0];
    shape_product(plan, chain->head->sources[1], form, limits, &product);
    gw_plan_emit(plan, chain, product);

    last->kernel = "winograd_output";
    last->constants.options[0] = form;
    last->sizes.a = products;
    last->slots[1] = product.slots[0];
    last->workgroups = gw_ceiling_of(tiles * products.c, GW_PLAIN_LANES);
}

void gw_lower_conv(GwPlan *plan, const GwChain *chain, const GwLimits *limits, GwStep *step)
{
    GwWinograd form = choose_winograd(chain->head);
    if (form != GW_WINOGRAD_NONE)
        lower_winograd(plan, chain, limits, form, step);
    else
        shape_product(plan, chain->head->sources[1], form, limits, step);
}
