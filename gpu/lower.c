#include "lower.h"

#include "pack.h"

#define PLAIN_LANES 64

/* These repeat the tile sizes of conv.comp and attention.comp. */
#define CONV_ROWS 4
#define ATTENTION_QUERIES 2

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

static int add_constant(GwPlan *plan, const GwTensor *constant, GwPacking packing)
{
    gsize bytes = gw_packed_count(constant->shape, packing) * sizeof(float);
    return add_slot(plan, (GwSlot){bytes, constant, packing, .is_lasting = TRUE});
}

/* A constant gets its slot when first read, as convolutions store theirs in another form. */
static int slot_of(GwPlan *plan, const GwTensor *tensor)
{
    int *slot = &plan->tensor_slots[tensor->index];
    if (*slot == GW_NO_SLOT)
        *slot = tensor->op == GW_OP_CONSTANT ? add_constant(plan, tensor, GW_PACKING_NONE)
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

static void shape_product(GwStep *step, int planes, int size, const GwLimits *limits)
{
    GwShape result = step->sizes.result;
    int bands = ceiling_of(rows_of(result) / planes, limits->team_size * CONV_ROWS);
    step->kernel = "conv";
    step->sizes.b.n = planes;
    step->constants.lanes = limits->team_size;
    step->constants.options[0] = size;
    step->constants.options[1] = step->sizes.a.c % 2 == 0 ? 2 : 1;
    step->workgroups = planes * bands * ceiling_of(4 * result.c, GW_CONV_BLOCK);
    step->cost = 32.0 * (double) gw_shape_count(result) * size * size * step->sizes.a.c;
}

static int count_tiles(GwShape shape)
{
    return shape.n * ceiling_of(shape.h, 4) * ceiling_of(shape.w, 4);
}

/* Emits the first two of the three steps, and makes @last the third. */
static void lower_winograd(GwPlan *plan, const GwChain *chain, const GwLimits *limits, GwStep *last)
{
    int tiles = count_tiles(last->sizes.a);
    GwShape patches = {GW_WINOGRAD_PLANES, 1, tiles, last->sizes.a.c};
    GwShape products = {GW_WINOGRAD_PLANES, 1, tiles, last->sizes.result.c};

    GwStep input = plain_step("winograd_input", patches, add_temporary(plan, patches));
    input.sizes.a = last->sizes.a;
    input.slots[1] = last->slots[1];
    input.workgroups = ceiling_of(tiles * patches.c, PLAIN_LANES);
    emit(plan, chain, input);

    GwStep product = plain_step(NULL, products, add_temporary(plan, products));
    product.sizes.a = patches;
    product.slots[1] = input.slots[0];
    product.slots[2] = add_constant(plan, chain->head->sources[1], GW_PACKING_WINOGRAD);
    shape_product(&product, GW_WINOGRAD_PLANES, 1, limits);
    emit(plan, chain, product);

    last->kernel = "winograd_output";
    last->sizes.a = products;
    last->slots[1] = product.slots[0];
    last->workgroups = ceiling_of(tiles * products.c, PLAIN_LANES);
}

static void lower_conv(GwPlan *plan, const GwChain *chain, const GwLimits *limits, GwStep *step)
{
    const GwTensor *weights = chain->head->sources[1];
    if (weights->shape.h == 3 && chain->head->stride == 1 &&
        count_tiles(step->sizes.a) >= WINOGRAD_MIN_TILES &&
        MIN(weights->shape.n, weights->shape.c) >= WINOGRAD_MIN_CHANNELS) {
        lower_winograd(plan, chain, limits, step);
    } else {
        step->slots[2] = add_constant(plan, weights, GW_PACKING_CONV);
        shape_product(step, 1, weights->shape.h, limits);
    }
}

static void lower_attention(const GwTensor *head, const GwLimits *limits, GwStep *step)
{
    GwShape queries = step->sizes.a, keys = step->sizes.b;
    int bands = ceiling_of(queries.h * queries.w, limits->team_size * ATTENTION_QUERIES);
    step->constants.lanes = limits->team_size;
    step->constants.options[0] = queries.c / head->heads;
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
        emit(plan, chain, step);
    }
    if (head->op == GW_OP_INPUT || chain->result->is_output) {
        int slot = slot_of(plan, chain->result);
        gw_plan_slot(plan, slot)->is_lasting = TRUE;
    }
}
