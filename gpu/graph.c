#include "graph-private.h"

#include <string.h>

static void free_tensor(gpointer tensor)
{
    g_free(((GwTensor *) tensor)->values);
    g_free(tensor);
}

GwGraph *gw_graph_new()
{
    GwGraph *graph = g_new(GwGraph, 1);
    graph->tensors = g_ptr_array_new_with_free_func(free_tensor);
    return graph;
}

void gw_graph_free(GwGraph *graph)
{
    g_ptr_array_unref(graph->tensors);
    g_free(graph);
}

gsize gw_shape_count(GwShape shape)
{
    return (gsize) shape.n * shape.h * shape.w * shape.c;
}

GwShape gw_tensor_shape(const GwTensor *tensor)
{
    return tensor->shape;
}

static bool is_image(GwShape shape)
{
    return shape.c == 1 && shape.w % 4 == 0;
}

static GwTensor *append(GwGraph *graph, GwTensor tensor)
{
    g_assert(gw_shape_count(tensor.shape) > 0);
    g_assert(tensor.shape.c % 4 == 0 || is_image(tensor.shape));
    tensor.graph = graph;
    tensor.index = graph->tensors->len;
    for (int i = 0; i < GW_MAX_SOURCES && tensor.sources[i] != nullptr; i++)
        tensor.stage = MAX(tensor.stage, tensor.sources[i]->stage);
    GwTensor *kept = g_memdup2(&tensor, sizeof tensor);
    g_ptr_array_add(graph->tensors, kept);
    return kept;
}

static GwTensor *derive(GwOp op, GwShape shape, GwTensor *a, GwTensor *b)
{
    return append(a->graph, (GwTensor){.op = op, .shape = shape, .sources = {a, b}});
}

static GwShape with_channels(GwShape shape, int channels)
{
    shape.c = channels;
    return shape;
}

GwTensor *gw_graph_input(GwGraph *graph, GwShape shape, GwStage stage)
{
    return append(graph, (GwTensor){.op = GW_OP_INPUT, .shape = shape, .stage = stage});
}

GwTensor *gw_graph_constant(GwGraph *graph, GwShape shape, float *values)
{
    return append(graph, (GwTensor){.op = GW_OP_CONSTANT, .shape = shape, .values = values});
}

void gw_tensor_mark_output(GwTensor *tensor)
{
    tensor->is_output = true;
}

GwTensor *gw_reshape(GwTensor *x, GwShape shape)
{
    g_assert(gw_shape_count(shape) == gw_shape_count(x->shape));
    return derive(GW_OP_RESHAPE, shape, x, nullptr);
}

static GwTensor *combine(GwOp op, GwTensor *x, GwTensor *y)
{
    GwShape a = x->shape, b = y->shape;
    bool one_position = b.h == 1 && b.w == 1;
    g_assert(b.n == a.n || b.n == 1);
    g_assert(one_position ? b.c == MAX(a.c, 4) : b.h == a.h && b.w == a.w && b.c == a.c);
    return derive(op, a, x, y);
}

static GwTensor *scalar_for(GwTensor *x, float value)
{
    int channels = MAX(x->shape.c, 4);
    float *values = g_new(float, channels);
    for (int i = 0; i < channels; i++)
        values[i] = value;
    return gw_graph_constant(x->graph, (GwShape){1, 1, 1, channels}, values);
}

GwTensor *gw_add(GwTensor *x, GwTensor *y)
{
    return combine(GW_OP_ADD, x, y);
}

GwTensor *gw_multiply(GwTensor *x, GwTensor *y)
{
    return combine(GW_OP_MULTIPLY, x, y);
}

GwTensor *gw_gate(GwTensor *x, GwTensor *y)
{
    g_assert(!is_image(x->shape));
    return combine(GW_OP_GATE, x, y);
}

GwTensor *gw_add_scalar(GwTensor *x, float y)
{
    if (x->op != GW_OP_ADD || x->sources[1]->op != GW_OP_CONSTANT)
        return gw_add(x, scalar_for(x, y));
    const GwTensor *bias = x->sources[1];
    float *raised = g_new(float, gw_shape_count(bias->shape));
    for (gsize i = 0; i < gw_shape_count(bias->shape); i++)
        raised[i] = bias->values[i] + y;
    return gw_add(x->sources[0], gw_graph_constant(x->graph, bias->shape, raised));
}

GwTensor *gw_multiply_scalar(GwTensor *x, float y)
{
    return gw_multiply(x, scalar_for(x, y));
}

GwTensor *gw_silu(GwTensor *x)
{
    return derive(GW_OP_SILU, x->shape, x, nullptr);
}

GwTensor *gw_sigmoid(GwTensor *x)
{
    return derive(GW_OP_SIGMOID, x->shape, x, nullptr);
}

GwTensor *gw_gelu(GwTensor *x)
{
    return derive(GW_OP_GELU, x->shape, x, nullptr);
}

/* The linear layer of @weights, for only its inputs from @first on that @x stands for. */
static GwTensor *apply_columns(GwTensor *x, const GwTensor *weights, int first)
{
    GwShape shape = with_channels(weights->shape, x->shape.c);
    float *values = g_new(float, gw_shape_count(shape));
    for (gsize row = 0; row < (gsize) shape.n; row++)
        memcpy(&values[row * shape.c], &weights->values[row * weights->shape.c + first],
               shape.c * sizeof(float));
    return gw_conv(x, gw_graph_constant(x->graph, shape, values), 1);
}

GwTensor *gw_conv(GwTensor *x, GwTensor *weights, int stride)
{
    GwShape in = x->shape, kernel = weights->shape;
    g_assert(weights->op == GW_OP_CONSTANT && kernel.c == in.c && kernel.h == kernel.w);
    g_assert(kernel.h % 2 == 1 && (kernel.h > 1 || stride == 1));
    /* The parts of a concatenation then need no copying. */
    if (x->op == GW_OP_CONCAT && kernel.h == 1)
        return gw_add(apply_columns(x->sources[0], weights, 0),
                      apply_columns(x->sources[1], weights, x->sources[0]->shape.c));
    GwShape out = {in.n, (in.h + stride - 1) / stride, (in.w + stride - 1) / stride, kernel.n};
    GwTensor *result = derive(GW_OP_CONV, out, x, weights);
    result->stride = stride;
    return result;
}

GwTensor *gw_matmul(GwTensor *a, GwTensor *b)
{
    g_assert(a->shape.c == b->shape.h * b->shape.w);
    g_assert(b->shape.n == a->shape.n || b->shape.n == 1);
    return derive(GW_OP_MATMUL, with_channels(a->shape, b->shape.c), a, b);
}

GwTensor *gw_matmul_transposed(GwTensor *a, GwTensor *b)
{
    g_assert(a->shape.c == b->shape.c);
    g_assert(b->shape.n == a->shape.n || b->shape.n == 1);
    return derive(GW_OP_MATMUL_TRANSPOSED, with_channels(a->shape, b->shape.h * b->shape.w), a, b);
}

GwTensor *gw_attention(GwTensor *queries, GwTensor *keys, GwTensor *values, int heads)
{
    return gw_attention_within(queries, keys, values, heads, nullptr);
}

GwTensor *gw_attention_within(GwTensor *queries, GwTensor *keys, GwTensor *values, int heads,
                              const GwSpan *span)
{
    g_assert(gw_shape_equal(keys->shape, values->shape) && keys->shape.c == queries->shape.c);
    g_assert(keys->shape.n == queries->shape.n || keys->shape.n == 1);
    g_assert(keys->shape.c % (4 * heads) == 0);
    return append(queries->graph,
                  (GwTensor){.op = GW_OP_ATTENTION,
                             .shape = queries->shape,
                             .stage = span != nullptr ? GW_STAGE_RUN : GW_STAGE_SETUP,
                             .sources = {queries, keys, values},
                             .heads = heads,
                             .span = span});
}

GwTensor *gw_layer_norm(GwTensor *x, float epsilon)
{
    GwTensor *result = derive(GW_OP_LAYER_NORM, x->shape, x, nullptr);
    result->epsilon = epsilon;
    return result;
}

GwTensor *gw_softmax(GwTensor *x)
{
    return derive(GW_OP_SOFTMAX, x->shape, x, nullptr);
}

static GwTensor *pool(GwOp op, GwTensor *x, int window_h, int window_w, int stride)
{
    GwShape in = x->shape;
    g_assert(window_h <= in.h && window_w <= in.w);
    GwShape out = {in.n, (in.h - window_h) / stride + 1, (in.w - window_w) / stride + 1, in.c};
    GwTensor *result = derive(op, out, x, nullptr);
    result->window_h = window_h;
    result->window_w = window_w;
    result->stride = stride;
    return result;
}

GwTensor *gw_mean(GwTensor *x)
{
    return pool(GW_OP_MEAN, x, x->shape.h, x->shape.w, 1);
}

GwTensor *gw_soft_pool(GwTensor *x, int window, int stride)
{
    return pool(GW_OP_SOFT_POOL, x, window, window, stride);
}

GwTensor *gw_resize(GwTensor *x, int height, int width)
{
    return derive(GW_OP_RESIZE, (GwShape){x->shape.n, height, width, x->shape.c}, x, nullptr);
}

GwTensor *gw_warp(GwTensor *image, GwTensor *flow)
{
    g_assert(is_image(image->shape) && flow->shape.n == image->shape.n && flow->shape.c == 4);
    return derive(GW_OP_WARP, image->shape, image, flow);
}

GwTensor *gw_fold(GwTensor *x, int factor)
{
    GwShape in = x->shape;
    g_assert(in.h % factor == 0 && in.w % factor == 0 && factor * in.c % 4 == 0);
    GwShape out = {in.n, in.h / factor, in.w / factor, in.c * factor * factor};
    GwTensor *result = derive(GW_OP_FOLD, out, x, nullptr);
    result->window_h = factor;
    return result;
}

GwTensor *gw_unfold(GwTensor *x, int factor)
{
    GwShape in = x->shape;
    g_assert(in.c % (factor * factor) == 0 && in.c / factor % 4 == 0);
    GwShape out = {in.n, in.h * factor, in.w * factor, in.c / (factor * factor)};
    GwTensor *result = derive(GW_OP_UNFOLD, out, x, nullptr);
    result->window_h = factor;
    return result;
}

GwTensor *gw_concat(GwTensor *a, GwTensor *b)
{
    g_assert(gw_shape_equal(with_channels(a->shape, b->shape.c), b->shape));
    return derive(GW_OP_CONCAT, with_channels(a->shape, a->shape.c + b->shape.c), a, b);
}

GwTensor *gw_channel_cosine(GwTensor *a, GwTensor *b)
{
    g_assert(a->shape.h == b->shape.h && a->shape.w == b->shape.w && a->shape.c == b->shape.c);
    return derive(GW_OP_CHANNEL_COSINE, (GwShape){a->shape.n, 1, b->shape.n, a->shape.c}, a, b);
}

GwTensor *gw_channel_blend(GwTensor *scores, GwTensor *maps)
{
    GwShape out = maps->shape;
    out.n = scores->shape.n;
    g_assert(gw_shape_equal(scores->shape, (GwShape){out.n, 1, maps->shape.n, out.c}));
    return derive(GW_OP_CHANNEL_BLEND, out, scores, maps);
}

static GwTensor *blend(GwOp op, GwTensor *a, GwTensor *b, GwTensor *factors, int sets)
{
    g_assert(gw_shape_equal(a->shape, b->shape));
    g_assert(gw_shape_equal(factors->shape, (GwShape){sets, 1, 1, 4}));
    return append(a->graph, (GwTensor){.op = op, .shape = a->shape, .sources = {a, b, factors}});
}

GwTensor *gw_guidance(GwTensor *wanted, GwTensor *avoided, GwTensor *settings)
{
    return blend(GW_OP_GUIDANCE, wanted, avoided, settings, 1);
}

GwTensor *gw_ddim_step(GwTensor *noisy, GwTensor *clean, GwTensor *mixtures)
{
    return blend(GW_OP_DDIM, noisy, clean, mixtures, noisy->shape.n);
}
