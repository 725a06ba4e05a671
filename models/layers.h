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

/* nn.LayerNorm. */
GwTensor *gw_layer_affine_norm(GwModule module, GwTensor *x);

/* @style is [1 or n, 1, 1, s], or NULL. */
GwTensor *gw_layer_block(GwModule module, GwTensor *features, GwTensor *style);

GwTensor *gw_layer_cross_attention(GwModule module, GwTensor *tokens, GwTensor *context, int heads);

/* The pixels of all samples as one sequence: [n, h, w, c] to [1, 1, n * h * w, c]. */
GwTensor *gw_join_samples(GwTensor *x);
