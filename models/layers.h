/* Layers with weights, named and shaped as in models/train/layers.py. */
#pragma once

#include "weights.h"

/* A place in a model's tree of named weights, as an nn.Module is. Passed by value. */
typedef struct {
    GwGraph *graph;
    GwWeights *weights;
    char prefix[96];
} GwModule;

GwModule gw_child(GwModule parent, const char *name);

/* Element @index of the nn.ModuleList @name. */
GwModule gw_list_child(GwModule parent, const char *name, int index);

GwTensor *gw_parameter(GwModule module, const char *name, GwShape shape);

/* nn.Conv2d with padding size / 2. Outputs are made up to a multiple of four with zeros. */
GwTensor *gw_layer_conv(GwModule module, GwTensor *x, int outputs, int size, int stride);

/* nn.Linear, or a 1x1 convolution. */
GwTensor *gw_layer_linear(GwModule module, GwTensor *x, int outputs);

constexpr float GW_NORM_EPSILON = 1e-5f;

/* nn.LayerNorm, with its usual epsilon or another. */
GwTensor *gw_layer_affine_norm(GwModule module, GwTensor *x);
GwTensor *gw_layer_affine_norm_with(GwModule module, GwTensor *x, float epsilon);

/* @style is [1 or n, 1, 1, s], or nullptr. */
GwTensor *gw_layer_block(GwModule module, GwTensor *features, GwTensor *style);

/* What an attention looks at. Without @tokens, it looks at its own. */
typedef struct {
    GwTensor *tokens;
    const GwSpan *span; /* or nullptr for all of them */
} GwContext;

/* Projects to queries, keys and values of @inner channels, and attends. */
GwTensor *gw_layer_attend(GwModule module, GwTensor *tokens, GwContext context, int inner,
                          int heads);

/* The same after a norm, projected back and added to @tokens. */
GwTensor *gw_layer_attention(GwModule module, GwTensor *tokens, GwContext context, int inner,
                             int heads);

/* Doubles the height and width by a linear layer and an unfold. */
GwTensor *gw_layer_enlarge(GwModule module, GwTensor *x, int outputs);

/* The pixels of all samples as one sequence: [n, h, w, c] to [1, 1, n * h * w, c]. */
GwTensor *gw_join_samples(GwTensor *x);
