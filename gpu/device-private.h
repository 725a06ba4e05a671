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
bool gw_vulkan_check(VkResult result, GError **error);
GArray *gw_adapter_list(GError **error);

/* commands.c */
bool gw_commands_allocate(GwDevice *device, VkCommandBuffer *commands, GError **error);
void gw_commands_barrier(VkCommandBuffer commands);

/* Starts with a barrier against all that came before. */
bool gw_commands_begin(VkCommandBuffer commands, VkCommandBufferUsageFlags usage, GError **error);

/* Ends device->commands with a barrier for the host, submits them and then any @replay, and waits.
 */
bool gw_device_submit(GwDevice *device, VkCommandBuffer replay, GError **error);

/* pipeline.c */
bool gw_pipelines_init(GwDevice *device, GError **error);
void gw_pipelines_clear(GwDevice *device);
VkDescriptorType gw_binding_type(const GwDevice *device, int binding);

/* Fills @pipelines with one for each step, compiling those that are new on all cores.
 * The device owns them. */
bool gw_pipelines_get(GwDevice *device, const GwPlan *plan, VkPipeline *pipelines, GError **error);

/* buffer.c */
typedef struct {
    VkBuffer handle;
    VkDeviceMemory memory;
    guint8 *mapped; /* for staging buffers */
} GwBuffer;

bool gw_buffer_init(GwBuffer *buffer, GwDevice *device, gsize bytes, bool staging, GError **error);
void gw_buffer_clear(GwBuffer *buffer, GwDevice *device);
