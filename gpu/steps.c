#include "steps.h"

#include "pack.h"

/* Moving a float takes about as long as this many floating-point operations. */
constexpr int TRAFFIC_COST = 32;

static int add_slot(GwPlan *plan, GwSlot slot)
{
    g_array_append_val(plan->slots, slot);
    return (int) plan->slots->len - 1;
}

int gw_plan_add_temporary(GwPlan *plan, GwShape quads)
{
    return add_slot(plan, (GwSlot){.bytes = gw_shape_count(quads) * 4 * sizeof(float)});
}

int gw_plan_add_constant(GwPlan *plan, const GwTensor *constant, GwPacking packing)
{
    gsize bytes = gw_packed_count(constant->shape, packing) * sizeof(float);
    return add_slot(plan, (GwSlot){bytes, constant, packing, .is_lasting = true});
}

int gw_plan_find_slot(GwPlan *plan, const GwTensor *tensor)
{
    int *slot = &plan->tensor_slots[tensor->index];
    if (*slot == GW_NO_SLOT)
        *slot = tensor->op == GW_OP_CONSTANT
                    ? gw_plan_add_constant(plan, tensor, (GwPacking){})
                    : gw_plan_add_temporary(plan, gw_in_quads(tensor->shape));
    return *slot;
}

GwStep gw_plain_step(const char *kernel, GwShape result, int result_slot)
{
    GwStep step = {kernel, .constants.lanes = GW_PLAIN_LANES, .sizes.result = result};
    for (int i = 0; i < GW_MAX_BINDINGS; i++)
        step.slots[i] = i == 0 ? result_slot : GW_NO_SLOT;
    step.workgroups = gw_ceiling_of((int) gw_shape_count(result), GW_PLAIN_LANES);
    step.cost = 4.0 * TRAFFIC_COST * (double) gw_shape_count(result);
    return step;
}

void gw_plan_emit(GwPlan *plan, const GwChain *chain, GwStep step)
{
    step.stage = chain->result->stage;
    g_array_append_val(plan->steps, step);
}
