/* Times the models' heaviest layers alone, for comparison with other libraries. Blocking. */
#pragma once

#include "device.h"

constexpr int GW_N_HEAVY_LAYERS = 4;

/* A padded convolution with a bias, from [batch, side, side, channels] to the same shape. */
typedef struct {
    int batch, side, channels, size;
    double seconds;
} GwLayerTime;

bool gw_benchmark_layers(const GwDeviceInfo *device, GwLayerTime times[GW_N_HEAVY_LAYERS],
                         GError **error);

/* As a direct convolution would need, whatever the method. */
double gw_layer_count_flops(const GwLayerTime *layer);
