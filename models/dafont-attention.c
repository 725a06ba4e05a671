#include "dafont-attention.h"

constexpr int HEADS = 8;
constexpr int REFINER_WIDTH = 16;

GwTensor *gw_content_alignment(GwModule module, GwTensor *content, GwTensor *reference_content,
                               GwTensor *styles)
{
    GwShape channels = {1, 1, 1, gw_tensor_shape(content).c};
    GwTensor *likeness = gw_channel_cosine(content, reference_content);
    return gw_channel_blend(gw_multiply(likeness, gw_parameter(module, "sharpness", channels)),
                            styles);
}

GwTensor *gw_component_attention(GwModule module, GwTensor *codebook, GwTensor *styles)
{
    int width = gw_tensor_shape(codebook).c;
    GwContext context = {gw_join_samples(styles)};
    GwTensor *attended = gw_layer_attend(module, codebook, context, width, HEADS);
    GwTensor *codes = gw_layer_linear(gw_child(module, "project"), attended, width);

    GwTensor *adjacency = gw_softmax(gw_matmul_transposed(codes, codes));
    GwTensor *scorer = gw_parameter(module, "graph_score.weight", (GwShape){1, 1, 1, width});
    GwTensor *edges = gw_softmax(gw_add(adjacency, gw_matmul_transposed(scorer, codes)));
    GwTensor *spread = gw_add(gw_matmul(edges, codes), codes);
    spread = gw_layer_affine_norm(gw_child(module, "graph_norm"), spread);
    return gw_layer_affine_norm(gw_child(module, "norm"), gw_add(spread, codebook));
}

static GwTensor *local_refiner(GwModule module, GwTensor *features)
{
    GwShape shape = gw_tensor_shape(features);
    GwTensor *x = gw_layer_linear(gw_child(module, "squeeze"), features, REFINER_WIDTH);
    x = gw_layer_conv(gw_child(module, "reduce"), gw_soft_pool(x, 7, 3), REFINER_WIDTH, 3, 2);
    GwTensor *importance = gw_sigmoid(gw_layer_conv(gw_child(module, "expand"), x, shape.c, 3, 1));
    return gw_gate(gw_multiply(gw_resize(importance, shape.h, shape.w), features), features);
}

GwTensor *gw_relation_attention(GwModule module, GwTensor *content, GwTensor *codebook,
                                GwTensor *styled_codes)
{
    int width = gw_tensor_shape(content).c;
    GwTensor *queries = gw_layer_linear(gw_child(module, "query"), content, width);
    GwTensor *keys = gw_layer_linear(gw_child(module, "key"), codebook, width);
    GwTensor *values = gw_layer_linear(gw_child(module, "value"), styled_codes, width);
    queries = local_refiner(gw_child(module, "query_refiner"), queries);
    values = local_refiner(gw_child(module, "value_refiner"), values);
    GwTensor *attended = gw_attention(queries, keys, values, HEADS);
    return gw_add(gw_layer_linear(gw_child(module, "project"), attended, width), queries);
}
