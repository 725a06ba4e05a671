#pragma once

#include "device-private.h"
#include "program.h"

struct GwProgram {
    GwDevice *device;
    GwPlan *plan;
    GwBuffer *blocks;
    GwBuffer staging;
    VkBufferView *views; /* by slot, in the software dialect */
    VkDescriptorPool descriptor_pool;
    VkDescriptorSet *sets; /* by step */
    VkPipeline *pipelines; /* by step */
    gboolean is_set_up;
};
