/* The models on a device. One that is lost or out of memory gets a second, gentler try; after that,
 * and unless the user chose it, the next device takes over. One thread at a time. */
#pragma once

#include "device.h"

#include <gio/gio.h>

typedef struct GwEngine GwEngine;

/* Something that the designer should know, such as that another device has taken over. */
typedef void (*GwWarnFunc)(const char *message, gpointer data);

/* Opens DA-Font's weights and the device, which @device_name picks as gw_device_open() says. The
 * other weights are opened when first needed. After a GW_GPU_ERROR an engine can only be freed. */
GwEngine *gw_engine_new(const char *device_name, GwWarnFunc warn, gpointer data, GError **error);
void gw_engine_free(GwEngine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwEngine, gw_engine_free)

[[gnu::format(printf, 2, 3)]]
void gw_engine_warn(const GwEngine *engine, const char *format, ...);

const GwDeviceInfo *gw_engine_get_device_info(const GwEngine *engine);
