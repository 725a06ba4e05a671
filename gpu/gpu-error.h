#pragma once

#include <glib.h>

#define GW_GPU_ERROR (gw_gpu_error_quark())

typedef enum {
    GW_GPU_ERROR_NO_DEVICE,
    GW_GPU_ERROR_TOO_LARGE, /* for the device's memory or limits; a smaller batch may fit */
    GW_GPU_ERROR_LOST,      /* lasting: the device must be opened again */
    GW_GPU_ERROR_NOT_FINITE,
    GW_GPU_ERROR_WRONG,
    GW_GPU_ERROR_FAILED,
} GwGpuError;

GQuark gw_gpu_error_quark();
