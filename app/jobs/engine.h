/* DA-Font on a device. One that is lost or out of memory gets a second, gentler try; after that,
 * and unless the user chose it, the next device takes over. */
#pragma once

#include "style.h"

typedef struct GwEngine GwEngine;

/* Opens the weights and the device, which @device_name picks as gw_device_open() says. */
GwEngine *gw_engine_new(const char *device_name, GError **error);
void gw_engine_free(GwEngine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwEngine, gw_engine_free)

const GwDeviceInfo *gw_engine_get_device_info(const GwEngine *engine);
const char *gw_engine_get_weights_digest(const GwEngine *engine);

/* How many glyphs gw_engine_draw() does best to get at a time. */
int gw_engine_get_batch(const GwEngine *engine);

/* @style must last until the next is set. */
void gw_engine_set_style(GwEngine *engine, const GwStyle *style);

/* Redraws @count skeleton @fields in place. */
gboolean gw_engine_draw(GwEngine *engine, float *fields, int count, GCancellable *cancellable,
                        GError **error);

/* The GwKernelTime of each dispatch for a batch. Something must have been drawn before. */
GArray *gw_engine_profile(GwEngine *engine, GError **error);
