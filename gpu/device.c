#include "device-private.h"

#include "cores.h"
#include "matrix-unit.h"

#include <glib/gi18n-lib.h>

/* Far below any desktop's watchdog, and short enough for a prompt cancel. */
constexpr double SUBMIT_SECONDS = 0.05;

/* Slower than any device, so the first submit is safe; measurements soon raise it. */
constexpr double FIRST_COST_PER_SECOND = 2e9;

static bool matches(const GwDeviceInfo *info, const char *wanted)
{
    g_autofree char *name = g_ascii_strdown(info->name, -1);
    g_autofree char *part = g_ascii_strdown(wanted, -1);
    return g_str_equal(info->uuid, part) || strstr(name, part) != nullptr;
}

static bool choose_adapter(GwDevice *device, const char *wanted, GError **error)
{
    g_autoptr(GArray) adapters = gw_adapter_list(error);
    if (adapters == nullptr)
        return false;
    for (guint i = 0; i < adapters->len; i++) {
        device->adapter = g_array_index(adapters, GwAdapter, i);
        if (wanted == nullptr || matches(&device->adapter.info, wanted))
            return true;
    }
    g_set_error(error, GW_GPU_ERROR, GW_GPU_ERROR_NO_DEVICE,
                _("No Vulkan device matches “%s”. “glyphwright-cli devices” lists them."), wanted);
    return false;
}

static bool create_queue(GwDevice *device, GError **error)
{
    guint32 family = device->adapter.queue_family;
    VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = family, .queueCount = 1,
                                     .pQueuePriorities = &(float){0.5f}};
    VkPhysicalDeviceFeatures features = {.shaderInt64 =
                                             device->adapter.limits.dialect == GW_DIALECT_SOFTWARE};
    VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue, .pEnabledFeatures = &features};
    if (gw_limits_use_matrices(&device->adapter.limits))
        gw_matrix_unit_enable(&info);
    if (device->adapter.info.kind == GW_DEVICE_SOFTWARE)
        gw_cores_assign(device->adapter.handle, &info);
    if (!gw_vulkan_check(vkCreateDevice(device->adapter.handle, &info, nullptr, &device->handle),
                         error))
        return false;
    vkGetDeviceQueue(device->handle, family, 0, &device->queue);

    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                    .queueFamilyIndex = family};
    if (!gw_vulkan_check(vkCreateCommandPool(device->handle, &pool, nullptr, &device->command_pool),
                         error))
        return false;
    VkFenceCreateInfo fence = {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    return gw_commands_allocate(device, &device->commands, error) &&
           gw_vulkan_check(vkCreateFence(device->handle, &fence, nullptr, &device->fence), error);
}

GwDevice *gw_device_open_limited(const char *wanted, const GwLimits *limits, GError **error)
{
    g_autoptr(GwDevice) device = g_new0(GwDevice, 1);
    device->submit_seconds = SUBMIT_SECONDS;
    device->cost_per_second = FIRST_COST_PER_SECOND;
    if (!choose_adapter(device, wanted, error))
        return nullptr;
    if (limits != nullptr)
        device->adapter.limits = *limits;
    if (!create_queue(device, error) || !gw_pipelines_init(device, error))
        return nullptr;
    return g_steal_pointer(&device);
}

GwDevice *gw_device_open(const char *wanted, GError **error)
{
    return gw_device_open_limited(wanted, nullptr, error);
}

void gw_device_free(GwDevice *device)
{
    if (device->handle != VK_NULL_HANDLE) {
        gw_pipelines_clear(device);
        vkDestroyFence(device->handle, device->fence, nullptr);
        vkDestroyCommandPool(device->handle, device->command_pool, nullptr);
        vkDestroyDevice(device->handle, nullptr);
    }
    g_free(device);
}

const GwLimits *gw_device_get_limits(const GwDevice *device)
{
    return &device->adapter.limits;
}

const GwDeviceInfo *gw_device_get_info(const GwDevice *device)
{
    return &device->adapter.info;
}

void gw_device_shorten_submits(GwDevice *device)
{
    device->submit_seconds /= 8;
}

void gw_device_forgo_matrices(GwDevice *device)
{
    device->adapter.limits.matrix_unit = (GwMatrixUnit){};
}
