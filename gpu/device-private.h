#pragma once

#include "device.h"
#include "plan.h"

#include <vulkan/vulkan.h>

/* A physical device that can run our kernels. */
typedef struct {
    GwDeviceInfo info;
    VkPhysicalDevice handle;
    guint32 driver_version, queue_family;
    GwLimits limits;
    double tick_seconds; /* zero where the queue has no timestamps */
} GwAdapter;

struct GwDevice {
    GwAdapter adapter;
    VkDevice handle;
    VkQueue queue;
    VkCommandPool command_pool;
    VkCommandBuffer commands;
    VkFence fence;
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout pipeline_layout;
    GHashTable *pipelines;
    double submit_seconds;  /* the aim */
    double cost_per_second; /* as measured so far */
};

/* adapter.c */
gboolean gw_vulkan_check(VkResult result, GError **error);
GArray *gw_adapter_list(GError **error);

/* device.c: records into device->commands, then submits them and waits. Each recording starts
 * with a barrier against earlier ones and ends with one for the host. */
gboolean gw_device_begin(GwDevice *device, GError **error);
gboolean gw_device_submit(GwDevice *device, GError **error);
void gw_device_barrier(GwDevice *device);

/* pipeline.c */
gboolean gw_pipelines_init(GwDevice *device, GError **error);
void gw_pipelines_clear(GwDevice *device);
VkDescriptorType gw_binding_type(const GwDevice *device, int binding);

/* Fills @pipelines with one for each step, compiling those that are new on all cores.
 * The device owns them. */
gboolean gw_pipelines_get(GwDevice *device, const GwPlan *plan, VkPipeline *pipelines,
                          GError **error);

/* buffer.c */
typedef struct {
    VkBuffer handle;
    VkDeviceMemory memory;
    guint8 *mapped; /* for staging buffers */
} GwBuffer;

gboolean gw_buffer_init(GwBuffer *buffer, GwDevice *device, gsize bytes, gboolean staging,
                        GError **error);
void gw_buffer_clear(GwBuffer *buffer, GwDevice *device);
