/* Adds slots and steps to a plan. */
#pragma once

#include "fuse.h"
#include "plan.h"

constexpr int GW_PLAIN_LANES = 64;

static inline int gw_ceiling_of(int count, int unit)
{
    return (count + unit - 1) / unit;
}

static inline GwShape gw_in_quads(GwShape shape)
{
    return shape.c == 1 ? (GwShape) {shape.n, shape.h, shape.w / 4, 1}
                        : (GwShape) {shape.n, shape.h, shape.w, shape.c / 4};
}

static inline int gw_rows_of(GwShape shape)
{
    return shape.n * shape.h * shape.w;
}

/* Each returns the index of a slot. */
int gw_plan_add_temporary(GwPlan *plan, GwShape quads);
int gw_plan_add_constant(GwPlan *plan, const GwTensor *constant, GwPacking packing);

/* A tensor gets its slot when first asked for, so filters that are transformed need no other. */
int gw_plan_find_slot(GwPlan *plan, const GwTensor *tensor);

/* A step with one invocation for each quad of its result. */
GwStep gw_plain_step(const char *kernel, GwShape result, int result_slot);

void gw_plan_emit(GwPlan *plan, const GwChain *chain, GwStep step);
