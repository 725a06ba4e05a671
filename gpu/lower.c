#include "lower.h"

#include "pack.h"

#define PLAIN_LANES 64

/* Inputs that conv_software.glsl holds must fit a core's first cache, and serve enough outputs.
 * Each length is a pipeline of its own, which a cheap product does not repay. */
#define MAX_HELD_QUADS 64
#define MIN_HELD_BLOCK 16
#define MIN_HELD_COST 8e6

/* These repeat the tile sizes of conv_tiled.glsl and channel_blend.comp. */
#define SMALL_TILE 32
#define BLEND_POSITIONS 4

/* Below these, Winograd's transforms and larger weights cost more than they save. */
#define WINOGRAD_MIN_TILES 32
#define WINOGRAD_MIN_CHANNELS 32

/* Moving a float takes about as long as this many floating-point operations. */
#define TRAFFIC_COST 32

static int ceiling_of(int count, int unit)
{
    return (count + unit - 1) / unit;
}

static GwShape in_quads(GwShape shape)
{
    return shape.c == 1 ? (GwShape){shape.n, shape.h, shape.w / 4, 1}
                        : (GwShape){shape.n, shape.h, shape.w, shape.c / 4};
}

static int rows_of(GwShape shape)
{
    return shape.n * shape.h * shape.w;
}

static int add_slot(GwPlan *plan, GwSlot slot)
{
    g_array_append_val(plan->slots, slot);
    return (int) plan->slots->len - 1;
}

static int add_temporary(GwPlan *plan, GwShape quads)
{
    return add_slot(plan, (GwSlot){.bytes = gw_shape_count(quads) * 4 * sizeof(float)});
}

static int add_constant(GwPlan *plan, const GwTensor *constant, int winograd_tile)
{
    gsize bytes = gw_packed_count(constant->shape, winograd_tile) * sizeof(float);
    return add_slot(plan, (GwSlot){bytes, constant, winograd_tile, .is_lasting = TRUE});
}

/* A constant gets its slot when first read, as convolutions store theirs in another form. */
static int slot_of(GwPlan *plan, const GwTensor *tensor)
{
    int *slot = &plan->tensor_slots[tensor->index];
    if (*slot == GW_NO_SLOT)
        *slot = tensor->op == GW_OP_CONSTANT ? add_constant(plan, tensor, 0)
                                             : add_temporary(plan, in_quads(tensor->shape));
    return *slot;
}

/* A step with one invocation for each quad of its result. */
static GwStep plain_step(const char *kernel, GwShape result, int result_slot)
{
    GwStep step = {kernel, .constants.lanes = PLAIN_LANES, .sizes.result = result};
    for (int i = 0; i < GW_MAX_BINDINGS; i++)
        step.slots[i] = i == 0 ? result_slot : GW_NO_SLOT;
    step.workgroups = ceiling_of((int) gw_shape_count(result), PLAIN_LANES);
    step.cost = 4.0 * TRAFFIC_COST * (double) gw_shape_count(result);
    return step;
}

static void encode_epilogue(GwPlan *plan, const GwChain *chain, GwStep *step)
{
    guint32 operands = 0;
    for (int i = 0; i < chain->length; i++) {
        const GwTensor *operand = chain->epilogue[i].operand;
        guint32 code = chain->epilogue[i].op;
        if (operand != NULL) {
            gboolean per_position = operand->shape.h * operand->shape.w > 1;
            gboolean per_sample = operand->shape.n > 1;
            /* A whole tensor needs no division, and shares its pipeline with other batches. */
            if ((per_position || per_sample) &&
                gw_shape_equal(operand->shape, chain->result->shape))
                per_position = per_sample = TRUE;
            code |= (guint32) per_sample << 3 | (guint32) per_position << 4 | operands << 5;
            step->slots[GW_FIRST_OPERAND + operands++] = slot_of(plan, operand);
        }
        step->constants.epilogue |= code << (8 * i);
    }
}

static void emit(GwPlan *plan, const GwChain *chain, GwStep step)
{
    step.stage = chain->result->stage;
    g_array_append_val(plan->steps, step);
}

static int count_conv_workgroups(const GwStep *step, int band_rows, int block_quads)
{
    GwShape result = step->sizes.result;
    int planes = step->sizes.b.n;
    return planes * ceiling_of(rows_of(result) / planes, band_rows) *
           ceiling_of(result.c, block_quads);
}

static void tile_for_software(GwStep *step, const GwLimits *limits)
{
    GwKernelSizes *sizes = &step->sizes;
    int band_rows = 4 * limits->team_size;
    sizes->block_quads = 4;
    if (sizes->window_h == 1 && sizes->a.c <= MAX_HELD_QUADS && step->cost >= MIN_HELD_COST) {
        int bands = count_conv_workgroups(step, band_rows, sizes->result.c);
        int blocks = MIN(ceiling_of(limits->busy_workgroups, bands),
                         ceiling_of(sizes->result.c, MIN_HELD_BLOCK));
        sizes->block_quads = ceiling_of(sizes->result.c, blocks);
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
    step->sizes.b.n = planes;
    step->sizes.window_h = step->sizes.window_w = size;
    step->sizes.stride = MAX(step->sizes.stride, 1);
    step->cost = 32.0 * (double) gw_shape_count(step->sizes.result) * size * size * step->sizes.a.c;
    (limits->dialect == GW_DIALECT_SOFTWARE ? tile_for_software : tile_for_gpu)(step, limits);
}

static int count_tiles(GwShape shape, int tile)
{
    return shape.n * ceiling_of(shape.h, tile) * ceiling_of(shape.w, tile);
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

    GwStep input = plain_step("winograd_input", patches, add_temporary(plan, patches));
    input.constants.options[0] = tile;
    input.sizes.a = last->sizes.a;
    input.slots[1] = last->slots[1];
    input.workgroups = ceiling_of(tiles * patches.c, PLAIN_LANES);
    emit(plan, chain, input);

    GwStep product = plain_step(NULL, products, add_temporary(plan, products));
    product.sizes.a = patches;
    product.slots[1] = input.slots[0];
    product.slots[2] = add_constant(plan, chain->head->sources[1], tile);
    shape_product(&product, planes, 1, limits);
    emit(plan, chain, product);

    last->kernel = "winograd_output";
    last->constants.options[0] = tile;
    last->sizes.a = products;
    last->slots[1] = product.slots[0];
    last->workgroups = ceiling_of(tiles * products.c, PLAIN_LANES);
}

static void lower_conv(GwPlan *plan, const GwChain *chain, const GwLimits *limits, GwStep *step)
{
    const GwTensor *weights = chain->head->sources[1];
    int tile = choose_winograd_tile(chain->head);
    if (tile > 0) {
        lower_winograd(plan, chain, limits, tile, step);
    } else {
        step->slots[2] = slot_of(plan, weights);
        shape_product(step, 1, weights->shape.h, limits);
    }
}

static void lower_attention(const GwTensor *head, const GwLimits *limits, GwStep *step)
{
    GwShape queries = step->sizes.a, keys = step->sizes.b;
    int head_quads = queries.c / head->heads;
    int own_queries = limits->dialect == GW_DIALECT_SOFTWARE ? head_quads <= 4 ? 4 : 2 : 1;
    int bands = ceiling_of(queries.h * queries.w, limits->team_size * own_queries);
    step->constants.lanes = limits->team_size;
    step->constants.options[0] = head_quads;
    step->constants.options[1] = own_queries;
    step->sizes.keys = (GwSpan){0, keys.h * keys.w};
    step->span = head->span;
    step->workgroups = queries.n * head->heads * bands;
    step->cost = 16.0 * (double) gw_shape_count(queries) * keys.h * keys.w;
}

static GwStep start_step(GwPlan *plan, const GwChain *chain)
{
    static const struct {
        const char *kernel;
        guint32 option;
    } kernels[] = {
        [GW_OP_CONV] = {"conv"},
        [GW_OP_MATMUL] = {"matmul"},
        [GW_OP_MATMUL_TRANSPOSED] = {"matmul", TRUE},
        [GW_OP_ATTENTION] = {"attention"},
        [GW_OP_LAYER_NORM] = {"layer_norm"},
        [GW_OP_SOFTMAX] = {"softmax"},
        [GW_OP_MEAN] = {"pool"},
        [GW_OP_SOFT_POOL] = {"pool", TRUE},
        [GW_OP_RESIZE] = {"resize"},
        [GW_OP_WARP] = {"warp"},
        [GW_OP_FOLD] = {"fold"},
        [GW_OP_UNFOLD] = {"fold", TRUE},
        [GW_OP_CONCAT] = {"concat"},
        [GW_OP_CHANNEL_COSINE] = {"channel_cosine"},
        [GW_OP_CHANNEL_BLEND] = {"channel_blend"},
        [GW_OP_GUIDANCE] = {"guidance"},
        [GW_OP_DDIM] = {"ddim"},
    };
    const GwTensor *head = chain->head;
    gboolean elementwise = gw_op_is_elementwise(head->op);
    GwStep step = plain_step(elementwise ? "elementwise" : kernels[head->op].kernel,
                             in_quads(head->shape), slot_of(plan, chain->result));
    step.constants.options[0] = kernels[head->op].option;
    step.sizes.window_h = head->window_h;
    step.sizes.window_w = head->window_w;
    step.sizes.stride = head->stride;
    step.sizes.epsilon = head->epsilon;

    int sources = elementwise || head->op == GW_OP_CONV ? 1 : GW_MAX_SOURCES;
    for (int i = 0; i < sources && head->sources[i] != NULL; i++) {
        step.slots[1 + i] = slot_of(plan, head->sources[i]);
        /* A third source's shape follows from the others. */
        if (i < 2)
            *(i == 0 ? &step.sizes.a : &step.sizes.b) = in_quads(head->sources[i]->shape);
    }
    encode_epilogue(plan, chain, &step);
    return step;
}

void gw_lower(GwPlan *plan, const GwChain *chain, const GwLimits *limits)
{
    const GwTensor *head = chain->head;
    if (head->op == GW_OP_RESHAPE) {
        plan->tensor_slots[head->index] = slot_of(plan, head->sources[0]);
    } else if (head->op != GW_OP_INPUT && head->op != GW_OP_CONSTANT) {
        GwStep step = start_step(plan, chain);
        if (head->op == GW_OP_CONV)
            lower_conv(plan, chain, limits, &step);
        else if (head->op == GW_OP_ATTENTION)
            lower_attention(head, limits, &step);
        else if (head->op == GW_OP_LAYER_NORM || head->op == GW_OP_SOFTMAX)
            step.workgroups = ceiling_of(rows_of(head->shape), PLAIN_LANES);
        else if (head->op == GW_OP_CHANNEL_BLEND)
            step.workgroups =
                ceiling_of(head->shape.n * step.sizes.b.c *
                               ceiling_of(head->shape.h * head->shape.w, BLEND_POSITIONS),
                           PLAIN_LANES);
        emit(plan, chain, step);
    }
    if (head->op == GW_OP_INPUT || chain->result->is_output) {
        int slot = slot_of(plan, chain->result);
        gw_plan_slot(plan, slot)->is_lasting = TRUE;
    }
}
