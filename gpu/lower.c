#include "lower.h"

#include "lower-conv.h"

/* As in channel_blend.comp. */
constexpr int BLEND_POSITIONS = 4;

/* As split.glsl takes it. */
constexpr int SPLIT_OPTION = 2;
constexpr int GPU_SPLIT = 8;

static void encode_epilogue(GwPlan *plan, const GwChain *chain, GwStep *step)
{
    guint32 operands = 0;
    for (int i = 0; i < chain->length; i++) {
        const GwTensor *operand = chain->epilogue[i].operand;
        guint32 code = chain->epilogue[i].op;
        if (operand != nullptr) {
            bool per_position = operand->shape.h * operand->shape.w > 1;
            bool per_sample = operand->shape.n > 1;
            /* A whole tensor needs no division, and shares its pipeline with other batches. */
            if ((per_position || per_sample) &&
                gw_shape_equal(operand->shape, chain->result->shape))
                per_position = per_sample = true;
            code |= (guint32) per_sample << 3 | (guint32) per_position << 4 | operands << 5;
            step->slots[GW_FIRST_OPERAND + operands++] = gw_plan_find_slot(plan, operand);
        }
        step->constants.epilogue |= code << (8 * i);
    }
}

/* For a kernel that makes each of this many @results from one long sum. */
static void split_sums(GwStep *step, int results, const GwLimits *limits)
{
    int split = limits->dialect == GW_DIALECT_SOFTWARE ? 1 : GPU_SPLIT;
    step->constants.options[SPLIT_OPTION] = split;
    step->workgroups = gw_ceiling_of(results * split, GW_PLAIN_LANES);
}

static int count_attending_workgroups(GwShape queries, int heads, int band)
{
    return queries.n * heads * gw_ceiling_of(queries.h * queries.w, band);
}

static void lower_attention(const GwTensor *head, const GwLimits *limits, GwStep *step)
{
    /* Samples that share their keys fill workgroups better as one. */
    if (step->sizes.b.n == 1)
        step->sizes.a = (GwShape){1, 1, gw_rows_of(step->sizes.a), step->sizes.a.c};
    GwShape queries = step->sizes.a;
    int keys = step->sizes.b.h * step->sizes.b.w, lanes = limits->team_size;

    /* Several queries share each load. A GPU with too few for that splits their keys instead. */
    int head_quads = queries.c / head->heads, own_queries = head_quads <= 4 ? 4 : 2, split = 1;
    if (limits->dialect != GW_DIALECT_SOFTWARE) {
        bool is_busy =
            count_attending_workgroups(queries, head->heads, 2 * lanes) >= limits->busy_workgroups;
        own_queries = is_busy ? 2 : 1;
        split = !is_busy && keys >= 4 * GPU_SPLIT ? GPU_SPLIT : 1;
    }
    step->constants = (GwKernelConstants){lanes, .options = {head_quads, own_queries, split}};
    step->sizes.keys = (GwSpan){0, keys};
    step->span = head->span;
    step->is_arithmetic = true;
    step->workgroups =
        count_attending_workgroups(queries, head->heads, lanes * own_queries / split);
    step->cost = 16.0 * (double) gw_shape_count(queries) * keys;
}

static GwStep start_step(GwPlan *plan, const GwChain *chain)
{
    static const struct {
        const char *kernel;
        guint32 option;
    } kernels[] = {
        [GW_OP_CONV] = {"conv"},
        [GW_OP_MATMUL] = {"matmul"},
        [GW_OP_MATMUL_TRANSPOSED] = {"matmul", true},
        [GW_OP_ATTENTION] = {"attention"},
        [GW_OP_LAYER_NORM] = {"layer_norm"},
        [GW_OP_SOFTMAX] = {"softmax"},
        [GW_OP_MEAN] = {"pool"},
        [GW_OP_SOFT_POOL] = {"pool", true},
        [GW_OP_RESIZE] = {"resize"},
        [GW_OP_WARP] = {"warp"},
        [GW_OP_FOLD] = {"fold"},
        [GW_OP_UNFOLD] = {"fold", true},
        [GW_OP_CONCAT] = {"concat"},
        [GW_OP_CHANNEL_COSINE] = {"channel_cosine"},
        [GW_OP_CHANNEL_BLEND] = {"channel_blend"},
        [GW_OP_GUIDANCE] = {"guidance"},
        [GW_OP_DDIM] = {"ddim"},
    };
    const GwTensor *head = chain->head;
    bool elementwise = gw_op_is_elementwise(head->op);
    GwStep step = gw_plain_step(elementwise ? "elementwise" : kernels[head->op].kernel,
                                gw_in_quads(head->shape), gw_plan_find_slot(plan, chain->result));
    step.constants.options[0] = kernels[head->op].option;
    step.sizes.window_h = head->window_h;
    step.sizes.window_w = head->window_w;
    step.sizes.stride = head->stride;
    step.sizes.epsilon = head->epsilon;

    int sources = elementwise || head->op == GW_OP_CONV ? 1 : GW_MAX_SOURCES;
    for (int i = 0; i < sources && head->sources[i] != nullptr; i++) {
        step.slots[1 + i] = gw_plan_find_slot(plan, head->sources[i]);
        /* A third source's shape follows from the others. */
        if (i < 2)
            *(i == 0 ? &step.sizes.a : &step.sizes.b) = gw_in_quads(head->sources[i]->shape);
    }
    encode_epilogue(plan, chain, &step);
    return step;
}

void gw_lower(GwPlan *plan, const GwChain *chain, const GwLimits *limits)
{
    const GwTensor *head = chain->head;
    if (head->op == GW_OP_RESHAPE) {
        plan->tensor_slots[head->index] = gw_plan_find_slot(plan, head->sources[0]);
    } else if (head->op != GW_OP_INPUT && head->op != GW_OP_CONSTANT) {
        GwStep step = start_step(plan, chain);
        if (head->op == GW_OP_CONV)
            gw_lower_conv(plan, chain, limits, &step);
        else if (head->op == GW_OP_ATTENTION)
            lower_attention(head, limits, &step);
        else if (head->op == GW_OP_LAYER_NORM)
            split_sums(&step, gw_rows_of(head->shape), limits);
        else if (head->op == GW_OP_CHANNEL_COSINE)
            split_sums(&step, (int) gw_shape_count(step.sizes.result), limits);
        else if (head->op == GW_OP_SOFTMAX)
            step.workgroups = gw_ceiling_of(gw_rows_of(head->shape), GW_PLAIN_LANES);
        else if (head->op == GW_OP_CHANNEL_BLEND)
            step.workgroups =
                gw_ceiling_of(head->shape.n * step.sizes.b.c *
                                  gw_ceiling_of(head->shape.h * head->shape.w, BLEND_POSITIONS),
                              GW_PLAIN_LANES);
        gw_plan_emit(plan, chain, step);
    }
    if (head->op == GW_OP_INPUT || chain->result->is_output) {
        int slot = gw_plan_find_slot(plan, chain->result);
        gw_plan_slot(plan, slot)->is_lasting = true;
    }
}
