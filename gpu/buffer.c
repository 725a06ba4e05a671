#include "device-private.h"

/* Tries each memory type with the @preferred flags, then each of the others that will do. */
static VkResult allocate(GwBuffer *buffer, GwDevice *device, VkMemoryPropertyFlags required,
                         VkMemoryPropertyFlags preferred)
{
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device->handle, buffer->handle, &needs);
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(device->adapter.handle, &memory);

    VkResult result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    for (int choosy = 1; choosy >= 0; choosy--) {
        for (guint32 type = 0; type < memory.memoryTypeCount; type++) {
            VkMemoryPropertyFlags flags = memory.memoryTypes[type].propertyFlags;
            /* Types with flags past the core four need features that we do not enable. */
            if ((needs.memoryTypeBits >> type & 1) == 0 || (flags & required) != required ||
                flags >= VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT ||
                ((flags & preferred) == preferred) != choosy)
                continue;
            VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                         .allocationSize = needs.size, .memoryTypeIndex = type};
            VkDeviceMemory allocated = VK_NULL_HANDLE;
            result = vkAllocateMemory(device->handle, &info, nullptr, &allocated);
            if (result == VK_SUCCESS) {
                buffer->memory = allocated;
                return vkBindBufferMemory(device->handle, buffer->handle, allocated, 0);
            }
        }
    }
    return result;
}

bool gw_buffer_init(GwBuffer *buffer, GwDevice *device, gsize bytes, bool staging, GError **error)
{
    VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = bytes,
                               .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                        VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    if (!staging)
        info.usage |= VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;
    if (!gw_vulkan_check(vkCreateBuffer(device->handle, &info, nullptr, &buffer->handle), error))
        return false;
    if (!staging)
        return gw_vulkan_check(allocate(buffer, device, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT),
                               error);

    /* Every device has coherent memory, which needs no flushes. */
    VkMemoryPropertyFlags coherent =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    return gw_vulkan_check(allocate(buffer, device, coherent, VK_MEMORY_PROPERTY_HOST_CACHED_BIT),
                           error) &&
           gw_vulkan_check(vkMapMemory(device->handle, buffer->memory, 0, VK_WHOLE_SIZE, 0,
                                       (void **) &buffer->mapped),
                           error);
}

void gw_buffer_clear(GwBuffer *buffer, GwDevice *device)
{
    vkDestroyBuffer(device->handle, buffer->handle, nullptr);
    vkFreeMemory(device->handle, buffer->memory, nullptr);
    *buffer = (GwBuffer){};
}
