#include "benchmark-layers.h"

#include "noise.h"
#include "program.h"

/* A chain spreads the cost of a submit, as a whole model does. */
constexpr int CHAIN = 4;
constexpr int ROUNDS = 7;

static GwTensor *noise(GwGraph *graph, GwShape shape)
{
    return gw_graph_constant(graph, shape, gw_normal_noise(0, gw_shape_count(shape)));
}

static bool time_layer(GwDevice *device, GwLayerTime *layer, GError **error)
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwShape shape = {layer->batch, layer->side, layer->side, layer->channels};
    GwShape filters = {layer->channels, layer->size, layer->size, layer->channels};
    GwTensor *input = gw_graph_input(graph, shape, GW_STAGE_RUN), *x = input;
    for (int i = 0; i < CHAIN; i++)
        x = gw_add(gw_conv(x, noise(graph, filters), 1),
                   noise(graph, (GwShape){1, 1, 1, layer->channels}));
    gw_tensor_mark_output(x);
    g_autofree float *values = gw_normal_noise(1, gw_shape_count(shape));
    g_autoptr(GwProgram) program = gw_program_new(device, graph, error);
    if (program == nullptr || !gw_program_write(program, input, values, error))
        return false;

    gint64 best = G_MAXINT64;
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        if (!gw_program_run(program, nullptr, error))
            return false;
        best = MIN(best, g_get_monotonic_time() - start);
    }
    layer->seconds = (double) best / G_USEC_PER_SEC / CHAIN;
    return true;
}

bool gw_benchmark_layers(const GwDeviceInfo *device, GwLayerTime times[GW_N_HEAVY_LAYERS],
                         GError **error)
{
    static const GwLayerTime layers[GW_N_HEAVY_LAYERS] = {
        {8, 16, 128, 3}, {8, 8, 192, 3}, {8, 32, 64, 3}, {8, 16, 128, 1}};
    g_autoptr(GwDevice) opened = gw_device_open(device->uuid, error);
    for (int i = 0; i < GW_N_HEAVY_LAYERS; i++) {
        times[i] = layers[i];
        if (opened == nullptr || !time_layer(opened, &times[i], error))
            return false;
    }
    return true;
}

double gw_layer_count_flops(const GwLayerTime *layer)
{
    double edge = (double) layer->side * layer->channels * layer->size;
    return 2 * layer->batch * edge * edge;
}
