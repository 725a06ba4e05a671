/* A Vulkan device. One thread at a time may use it and the programs made on it. */
#pragma once

#include "device-limits.h"
#include "gpu-error.h"

typedef struct GwDevice GwDevice;

/* In order of preference. */
typedef enum {
    GW_DEVICE_DISCRETE,
    GW_DEVICE_INTEGRATED,
    GW_DEVICE_VIRTUAL,
    GW_DEVICE_SOFTWARE,
} GwDeviceKind;

typedef struct {
    char name[256];
    char uuid[33];
    GwDeviceKind kind;
} GwDeviceInfo;

/* An array of GwDeviceInfo, the best first. Fails where there is none. */
GArray *gw_device_list(GError **error);

/* Opens the best device whose UUID is @wanted or whose name contains it; nullptr takes any. */
GwDevice *gw_device_open(const char *wanted, GError **error);

/* Opens a device as if it offered no more than @limits, to test the paths that others take. */
GwDevice *gw_device_open_limited(const char *wanted, const GwLimits *limits, GError **error);

/* Free the device's programs first. */
void gw_device_free(GwDevice *device);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwDevice, gw_device_free)

const GwLimits *gw_device_get_limits(const GwDevice *device);
const GwDeviceInfo *gw_device_get_info(const GwDevice *device);

/* Makes later submits much shorter, for a driver whose watchdog has struck before. */
void gw_device_shorten_submits(GwDevice *device);

/* Later programs do without cooperative matrices, whose halves can overflow. */
void gw_device_forgo_matrices(GwDevice *device);

/* Translated. */
const char *gw_device_kind_label(GwDeviceKind kind);
