/* Turns a graph into dispatches, memory and barriers: a pure function of graph and limits. */
#pragma once

#include "device-limits.h"
#include "pack.h"

/* A kernel's bindings: its result, two sources, then the operands of its epilogue. */
constexpr int GW_FIRST_OPERAND = 3;
constexpr int GW_MAX_BINDINGS = 6;
constexpr int GW_NO_SLOT = -1;

/* A range of device memory that holds one tensor or temporary. */
typedef struct {
    gsize bytes;
    const GwTensor *constant;
    GwPacking packing;
    bool is_lasting; /* never shares its memory */
    guint block;
    gsize offset;
    gsize range; /* what it takes up and is bound by: @bytes, or a little more */
} GwSlot;

/* The push constants of shaders/kernel.glsl. Here a shape's c counts quads of channels. */
typedef struct {
    GwShape result, a, b;
    int window_h, window_w, stride, block_quads;
    GwSpan keys;
    float epsilon;
    guint32 first_group;
} GwKernelSizes;

/* The specialisation constants, in the order of their ids. */
typedef struct {
    guint32 lanes, epilogue, options[4];
} GwKernelConstants;

typedef struct {
    const char *kernel;
    GwKernelConstants constants;
    guint32 subgroup_size; /* that the kernel needs; zero for any */
    GwKernelSizes sizes;
    const GwSpan *span; /* narrows sizes.keys, and the cost with it, at each run */
    int slots[GW_MAX_BINDINGS];
    guint32 workgroups;
    double cost;        /* arithmetic, or its equal in memory traffic */
    bool is_arithmetic; /* its cost counts floating-point operations */
    GwStage stage;
    bool needs_barrier; /* before it */
} GwStep;

typedef struct {
    GArray *steps;       /* GwStep, those of the set-up stage first */
    GArray *slots;       /* GwSlot */
    GArray *block_bytes; /* gsize */
    int *tensor_slots;   /* by a tensor's index; GW_NO_SLOT where it is fused away or unused */
} GwPlan;

/* The plan points into @graph, which must outlive it. */
GwPlan *gw_plan_new(const GwGraph *graph, const GwLimits *limits, GError **error);
void gw_plan_free(GwPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPlan, gw_plan_free)

static inline GwStep *gw_plan_step(const GwPlan *plan, guint index)
{
    return &g_array_index(plan->steps, GwStep, index);
}

static inline GwSlot *gw_plan_slot(const GwPlan *plan, int index)
{
    return &g_array_index(plan->slots, GwSlot, index);
}

static inline int gw_dialect_bindings(GwDialect dialect)
{
    return dialect == GW_DIALECT_MINIMAL ? GW_FIRST_OPERAND + 1 : GW_MAX_BINDINGS;
}
