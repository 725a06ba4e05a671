#pragma once

#include "device-private.h"
#include "program.h"

typedef struct {
    VkBuffer source;
    gsize offset;
    const GwSlot *target;
} GwCopy;

/* The whole run stage, recorded for these values of its spans. */
typedef struct {
    GBytes *spans;
    VkCommandBuffer commands;
} GwReplay;

struct GwProgram {
    GwDevice *device;
    GwPlan *plan;
    GwBuffer *blocks;
    VkBufferView *views; /* by slot, in the software dialect */
    VkDescriptorPool descriptor_pool;
    VkDescriptorSet *sets; /* by step */
    VkPipeline *pipelines; /* by step */
    bool is_set_up;

    GwBuffer staging;
    gsize staging_bytes, staged_bytes;
    GArray *copies; /* GwCopy that wait for a submit */

    GwReplay replays[2]; /* the latest first; guidance takes turns between two texts */
};

/* transfer.c */
bool gw_program_upload_constants(GwProgram *program, GError **error);

/* Begins the device's commands with the copies that wait. A submit must follow. */
bool gw_program_begin(GwProgram *program, GError **error);
