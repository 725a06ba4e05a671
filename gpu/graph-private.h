#pragma once

#include "graph.h"

constexpr int GW_MAX_SOURCES = 3;

typedef enum {
    GW_OP_INPUT,

    /* The element-wise operations have the values that shaders/epilogue.glsl expects. */
    GW_OP_ADD = 1,
    GW_OP_MULTIPLY,
    GW_OP_GATE,
    GW_OP_SILU,
    GW_OP_SIGMOID,
    GW_OP_GELU,

    GW_OP_CONSTANT,
    GW_OP_RESHAPE,
    GW_OP_CONV,
    GW_OP_MATMUL,
    GW_OP_MATMUL_TRANSPOSED,
    GW_OP_ATTENTION,
    GW_OP_LAYER_NORM,
    GW_OP_SOFTMAX,
    GW_OP_MEAN,
    GW_OP_SOFT_POOL,
    GW_OP_RESIZE,
    GW_OP_WARP,
    GW_OP_FOLD,
    GW_OP_UNFOLD,
    GW_OP_CONCAT,
    GW_OP_CHANNEL_COSINE,
    GW_OP_CHANNEL_BLEND,
    GW_OP_GUIDANCE,
    GW_OP_DDIM,
} GwOp;

struct GwTensor {
    GwGraph *graph;
    guint index;
    GwOp op;
    GwShape shape;
    GwStage stage;
    GwTensor *sources[GW_MAX_SOURCES];
    int window_h, window_w, stride, heads;
    const GwSpan *span;
    float epsilon;
    float *values;
    bool is_output;
};

struct GwGraph {
    GPtrArray *tensors; /* each after its sources */
};

static inline bool gw_op_is_elementwise(GwOp op)
{
    return op >= GW_OP_ADD && op <= GW_OP_GELU;
}

static inline bool gw_shape_equal(GwShape a, GwShape b)
{
    return a.n == b.n && a.h == b.h && a.w == b.w && a.c == b.c;
}
