#include "layers.h"

GwModule gw_child(GwModule parent, const char *name)
{
    g_strlcat(parent.prefix, name, sizeof parent.prefix);
    gsize length = g_strlcat(parent.prefix, ".", sizeof parent.prefix);
    g_assert(length < sizeof parent.prefix);
    return parent;
}

GwModule gw_list_child(GwModule parent, const char *name, int index)
{
    g_autofree char *element = g_strdup_printf("%s.%d", name, index);
    return gw_child(parent, element);
}

/* Reads @stored, and appends zeros up to @padded. */
static GwTensor *padded_parameter(GwModule module, const char *name, GwShape stored, GwShape padded)
{
    g_autofree char *path = g_strconcat(module.prefix, name, nullptr);
    float *values = gw_weights_read(module.weights, path, stored);
    values = g_renew(float, values, gw_shape_count(padded));
    for (gsize i = gw_shape_count(stored); i < gw_shape_count(padded); i++)
        values[i] = 0;
    return gw_graph_constant(module.graph, padded, values);
}

GwTensor *gw_parameter(GwModule module, const char *name, GwShape shape)
{
    return padded_parameter(module, name, shape, shape);
}

GwTensor *gw_layer_conv(GwModule module, GwTensor *x, int outputs, int size, int stride)
{
    int inputs = gw_tensor_shape(x).c, padded = (outputs + 3) / 4 * 4;
    GwTensor *weight = padded_parameter(module, "weight", (GwShape){outputs, size, size, inputs},
                                        (GwShape){padded, size, size, inputs});
    GwTensor *bias =
        padded_parameter(module, "bias", (GwShape){1, 1, 1, outputs}, (GwShape){1, 1, 1, padded});
    return gw_add(gw_conv(x, weight, stride), bias);
}

GwTensor *gw_layer_linear(GwModule module, GwTensor *x, int outputs)
{
    return gw_layer_conv(module, x, outputs, 1, 1);
}

GwTensor *gw_layer_affine_norm(GwModule module, GwTensor *x)
{
    return gw_layer_affine_norm_with(module, x, GW_NORM_EPSILON);
}

GwTensor *gw_layer_affine_norm_with(GwModule module, GwTensor *x, float epsilon)
{
    GwShape channels = {1, 1, 1, gw_tensor_shape(x).c};
    GwTensor *scaled =
        gw_multiply(gw_layer_norm(x, epsilon), gw_parameter(module, "weight", channels));
    return gw_add(scaled, gw_parameter(module, "bias", channels));
}

GwTensor *gw_layer_block(GwModule module, GwTensor *features, GwTensor *style)
{
    int width = gw_tensor_shape(features).c;
    GwTensor *hidden = gw_layer_conv(gw_child(module, "first"), features, width, 3, 1);
    if (style != nullptr) {
        GwTensor *scale = gw_layer_linear(gw_child(module, "scale"), style, width);
        GwTensor *shift = gw_layer_linear(gw_child(module, "shift"), style, width);
        hidden = gw_layer_norm(hidden, GW_NORM_EPSILON);
        hidden = gw_add(gw_multiply(hidden, gw_add_scalar(scale, 1)), shift);
    } else {
        hidden = gw_layer_affine_norm(gw_child(module, "norm"), hidden);
    }
    return gw_add(gw_layer_conv(gw_child(module, "second"), gw_silu(hidden), width, 3, 1),
                  features);
}

GwTensor *gw_layer_attend(GwModule module, GwTensor *tokens, GwContext context, int inner,
                          int heads)
{
    GwTensor *seen = context.tokens != nullptr ? context.tokens : tokens;
    GwTensor *queries = gw_layer_linear(gw_child(module, "query"), tokens, inner);
    GwTensor *keys = gw_layer_linear(gw_child(module, "key"), seen, inner);
    GwTensor *values = gw_layer_linear(gw_child(module, "value"), seen, inner);
    return gw_attention_within(queries, keys, values, heads, context.span);
}

GwTensor *gw_layer_attention(GwModule module, GwTensor *tokens, GwContext context, int inner,
                             int heads)
{
    int width = gw_tensor_shape(tokens).c;
    GwTensor *normal = gw_layer_affine_norm(gw_child(module, "norm"), tokens);
    GwTensor *attended = gw_layer_attend(module, normal, context, inner, heads);
    return gw_add(gw_layer_linear(gw_child(module, "project"), attended, width), tokens);
}

GwTensor *gw_layer_enlarge(GwModule module, GwTensor *x, int outputs)
{
    return gw_unfold(gw_layer_linear(module, x, 4 * outputs), 2);
}

GwTensor *gw_join_samples(GwTensor *x)
{
    GwShape shape = gw_tensor_shape(x);
    return gw_reshape(x, (GwShape){1, 1, shape.n * shape.h * shape.w, shape.c});
}
