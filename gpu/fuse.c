#include "fuse.h"

constexpr int MIN_FUSED_RESULT = 32768; /* floats */

/* An output counts as a reader, and what no output needs has none. */
static int *count_readers(const GwGraph *graph)
{
    int *readers = g_new0(int, graph->tensors->len);
    for (guint index = graph->tensors->len; index-- > 0;) {
        const GwTensor *tensor = graph->tensors->pdata[index];
        readers[index] += tensor->is_output;
        for (int i = 0; i < GW_MAX_SOURCES && readers[index] > 0; i++)
            if (tensor->sources[i] != nullptr)
                readers[tensor->sources[i]->index]++;
    }
    return readers;
}

static bool has_epilogue(GwOp op)
{
    return op != GW_OP_INPUT && op != GW_OP_CONSTANT && op != GW_OP_RESHAPE &&
           op != GW_OP_ATTENTION && op != GW_OP_WARP && op != GW_OP_GUIDANCE && op != GW_OP_DDIM;
}

/* Each epilogue is compiled anew, which for a convolution takes longer than fusing saves on a
 * result that is small or made only once. */
static bool repays_compiling(const GwTensor *result)
{
    return result->stage == GW_STAGE_RUN && gw_shape_count(result->shape) >= MIN_FUSED_RESULT;
}

static bool can_extend(const GwChain *chain, const GwTensor *next, int max_operands)
{
    g_assert(chain->head != nullptr);
    if (chain->head->op == GW_OP_CONV && chain->length > 0 && !repays_compiling(next))
        return false;
    return has_epilogue(chain->head->op) && chain->result->stage == next->stage &&
           gw_shape_equal(chain->result->shape, next->shape) && chain->length < GW_MAX_EPILOGUE &&
           (next->sources[1] == nullptr || chain->operands < max_operands);
}

/* @chains holds each chain at the index of its result. */
static GwChain chain_elementwise(GwChain *chains, const int *readers, const GwTensor *tensor,
                                 int max_operands)
{
    GwChain chain = {.head = tensor};
    const GwTensor *operand = tensor->sources[1];
    int sides = tensor->op == GW_OP_ADD || tensor->op == GW_OP_MULTIPLY ? 2 : 1;
    for (int side = 0; side < sides; side++) {
        guint source = tensor->sources[side]->index;
        if (readers[source] == 1 && can_extend(&chains[source], tensor, max_operands)) {
            chain = chains[source];
            chains[source].head = nullptr;
            operand = tensor->sources[1 - side];
            break;
        }
    }
    chain.result = tensor;
    chain.epilogue[chain.length++] = (GwEpilogueOp){tensor->op, operand};
    chain.operands += operand != nullptr;
    return chain;
}

GArray *gw_fuse(const GwGraph *graph, int max_operands)
{
    guint count = graph->tensors->len;
    g_autofree int *readers = count_readers(graph);
    g_autofree GwChain *chains = g_new0(GwChain, count);
    for (guint index = 0; index < count; index++) {
        const GwTensor *tensor = graph->tensors->pdata[index];
        if (readers[index] == 0)
            continue;
        chains[index] = gw_op_is_elementwise(tensor->op)
                            ? chain_elementwise(chains, readers, tensor, max_operands)
                            : (GwChain){.head = tensor, .result = tensor};
    }

    GArray *ordered = g_array_new(false, false, sizeof(GwChain));
    for (GwStage stage = GW_STAGE_SETUP; stage <= GW_STAGE_RUN; stage++)
        for (guint index = 0; index < count; index++)
            if (chains[index].head != nullptr && chains[index].result->stage == stage)
                g_array_append_val(ordered, chains[index]);
    return ordered;
}
