/* Describes a computation on tensors. It needs no device; program.h runs it.
 *
 * Tensors hold floats and are stored channels last, so shapes read [n, h, w, c]: PyTorch's
 * [n, c, h, w] with the channels moved to the end. Channels come in fours. The exception is an
 * image, [n, h, w, 1] with w a multiple of four, which fold, unfold, warp, the diffusion steps and
 * element-wise operations take. Shapes that do not fit are the caller's bug, and are asserted.
 *
 * A graph owns its tensors. One thread may build it at a time. */
#pragma once

#include <glib.h>

typedef struct GwGraph GwGraph;
typedef struct GwTensor GwTensor;

typedef struct {
    int n, h, w, c;
} GwShape;

/* A run of consecutive tokens. */
typedef struct {
    int first, count;
} GwSpan;

/* Work that depends only on constants and set-up inputs is done once, not on every run. */
typedef enum {
    GW_STAGE_SETUP,
    GW_STAGE_RUN,
} GwStage;

GwGraph *gw_graph_new();
void gw_graph_free(GwGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGraph, gw_graph_free)

gsize gw_shape_count(GwShape shape);
GwShape gw_tensor_shape(const GwTensor *tensor);

GwTensor *gw_graph_input(GwGraph *graph, GwShape shape, GwStage stage);

/* Takes @values, which g_malloc() made. */
GwTensor *gw_graph_constant(GwGraph *graph, GwShape shape, float *values);

/* Keeps @tensor for reading after a run. Only what outputs need is computed. */
void gw_tensor_mark_output(GwTensor *tensor);

GwTensor *gw_reshape(GwTensor *x, GwShape shape);

/* Element-wise operations, fused into the kernel that makes @x where the plan can.
 * @y has the shape of @x, or has n = 1, or h = w = 1, or both. */
GwTensor *gw_add(GwTensor *x, GwTensor *y);
GwTensor *gw_multiply(GwTensor *x, GwTensor *y);
GwTensor *gw_add_scalar(GwTensor *x, float y);
GwTensor *gw_multiply_scalar(GwTensor *x, float y);
GwTensor *gw_silu(GwTensor *x);
GwTensor *gw_sigmoid(GwTensor *x);
GwTensor *gw_gelu(GwTensor *x); /* the exact kind, with erf */

/* @x times the sigmoid of the first channel of @y. */
GwTensor *gw_gate(GwTensor *x, GwTensor *y);

/* F.conv2d with padding k / 2 and no bias: [n, h, w, i] and the constant [o, k, k, i], k odd, to
 * [n, ceil(h / stride), ceil(w / stride), o]. With k = 1, and stride 1, it is F.linear. */
GwTensor *gw_conv(GwTensor *x, GwTensor *weights, int stride);

/* a @ b with a matrix row for each pixel: [n, h, w, k] and [n or 1, k pixels, c] to [n, h, w, c].
 */
GwTensor *gw_matmul(GwTensor *a, GwTensor *b);

/* a @ b.mT: [n, h, w, k] and [n or 1, c pixels, k] to [n, h, w, c]. */
GwTensor *gw_matmul_transposed(GwTensor *a, GwTensor *b);

/* F.scaled_dot_product_attention with a token for each pixel. @keys and @values have one shape,
 * with n that of @queries or 1. Each head has a multiple of four channels. */
GwTensor *gw_attention(GwTensor *queries, GwTensor *keys, GwTensor *values, int heads);

/* The same over only a @span of the keys, or all if it is nullptr. Each run reads @span afresh, so
 * one program serves texts of any length and spends no time on their padding. */
GwTensor *gw_attention_within(GwTensor *queries, GwTensor *keys, GwTensor *values, int heads,
                              const GwSpan *span);

/* Over the channels. The norm has no scale or shift. */
GwTensor *gw_layer_norm(GwTensor *x, float epsilon);
GwTensor *gw_softmax(GwTensor *x);

/* [n, h, w, c] to [n, 1, 1, c]. */
GwTensor *gw_mean(GwTensor *x);

/* The mean of each unpadded window, weighted by exp(clamp(x, -10, 10)). */
GwTensor *gw_soft_pool(GwTensor *x, int window, int stride);

/* F.interpolate, bilinear. */
GwTensor *gw_resize(GwTensor *x, int height, int width);

/* F.grid_sample, bilinear with border padding. @flow [n, any, any, 4] is resized to the @image;
 * its channels are a displacement across and down in pixels, then a value to add. */
GwTensor *gw_warp(GwTensor *image, GwTensor *flow);

/* [n, h, w, c] to [n, h / f, w / f, f * f * c], ordered by row, column, then channel; and back. */
GwTensor *gw_fold(GwTensor *x, int factor);
GwTensor *gw_unfold(GwTensor *x, int factor);

/* torch.cat over the channels. */
GwTensor *gw_concat(GwTensor *a, GwTensor *b);

/* The cosine between maps, channel by channel: [n, h, w, c] and [k, h, w, c] to [n, 1, k, c]. */
GwTensor *gw_channel_cosine(GwTensor *a, GwTensor *b);

/* Sums @maps [k, h, w, c], weighted by the softmax over k of @scores [n, 1, k, c]: [n, h, w, c]. */
GwTensor *gw_channel_blend(GwTensor *scores, GwTensor *maps);

/* Classifier-free guidance: avoided.lerp(wanted, strength).clamp(lowest, highest), with those three
 * in @settings [1, 1, 1, 4]. At a strength of 1, @avoided is not read. */
GwTensor *gw_guidance(GwTensor *wanted, GwTensor *avoided, GwTensor *settings);

/* Takes @noisy to another level of noise, given an estimate of it when @clean. For each sample,
 * @mixtures [n, 1, 1, 4] holds the factors of signal and noise now, then those of the result. */
GwTensor *gw_ddim_step(GwTensor *noisy, GwTensor *clean, GwTensor *mixtures);
