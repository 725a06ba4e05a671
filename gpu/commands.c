/* Records and submits command buffers. */
#include "device-private.h"

static void barrier_before(VkCommandBuffer commands, VkPipelineStageFlags stages,
                           VkAccessFlags access)
{
    VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, .dstAccessMask = access,
                               .srcAccessMask =
                                   VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT};
    vkCmdPipelineBarrier(commands,
                         VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT,
                         stages, 0, 1, &barrier, 0, nullptr, 0, nullptr);
}

void gw_commands_barrier(VkCommandBuffer commands)
{
    barrier_before(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT,
                   VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT |
                       VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT);
}

bool gw_commands_allocate(GwDevice *device, VkCommandBuffer *commands, GError **error)
{
    VkCommandBufferAllocateInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = device->command_pool,
                                        .commandBufferCount = 1};
    return gw_vulkan_check(vkAllocateCommandBuffers(device->handle, &info, commands), error);
}

bool gw_commands_begin(VkCommandBuffer commands, VkCommandBufferUsageFlags usage, GError **error)
{
    VkCommandBufferBeginInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, .flags = usage};
    if (!gw_vulkan_check(vkBeginCommandBuffer(commands, &info), error))
        return false;
    gw_commands_barrier(commands);
    return true;
}

bool gw_device_submit(GwDevice *device, VkCommandBuffer replay, GError **error)
{
    barrier_before(device->commands, VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
    VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO,
                         .commandBufferCount = replay != VK_NULL_HANDLE ? 2 : 1,
                         .pCommandBuffers = (VkCommandBuffer[]){device->commands, replay}};
    return gw_vulkan_check(vkEndCommandBuffer(device->commands), error) &&
           gw_vulkan_check(vkQueueSubmit(device->queue, 1, &info, device->fence), error) &&
           gw_vulkan_check(vkWaitForFences(device->handle, 1, &device->fence, VK_TRUE, G_MAXUINT64),
                           error) &&
           gw_vulkan_check(vkResetFences(device->handle, 1, &device->fence), error);
}
