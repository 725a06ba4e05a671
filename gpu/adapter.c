#include "device-private.h"

#include "matrix-unit.h"

#include <glib/gi18n-lib.h>

/* The lanes that share loads in the software dialect; SHARE in shaders/kernel.glsl. */
constexpr int SHARED_LANES = 8;

static void set_no_device_error(GError **error)
{
    g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_NO_DEVICE,
                        _("No Vulkan driver was found. Install the one for your graphics card, or "
                          "Mesa's, which also works without one (on Debian and Ubuntu, the package "
                          "mesa-vulkan-drivers)."));
}

bool gw_vulkan_check(VkResult result, GError **error)
{
    if (result >= VK_SUCCESS)
        return true;
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER)
        set_no_device_error(error);
    else if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY)
        g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_TOO_LARGE,
                            _("The Vulkan device ran out of memory. Close other programs that use "
                              "it, or choose another device."));
    else if (result == VK_ERROR_DEVICE_LOST)
        g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_LOST,
                            _("The Vulkan device stopped responding. Update its driver, or choose "
                              "another device."));
    else
        g_set_error(error, GW_GPU_ERROR, GW_GPU_ERROR_FAILED,
                    _("The Vulkan driver failed with error %d. Update it, or choose another "
                      "device."),
                    result);
    return false;
}

/* Destroying the last instance unloads the drivers, and NVIDIA's loads only about thirty times. */
static VkInstance get_instance(GError **error)
{
    static GMutex mutex;
    static VkInstance shared;
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .pApplicationName = "Glyphwright",
                                     .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application};
    g_mutex_lock(&mutex);
    if (shared == VK_NULL_HANDLE &&
        !gw_vulkan_check(vkCreateInstance(&info, nullptr, &shared), error))
        shared = VK_NULL_HANDLE;
    VkInstance instance = shared;
    g_mutex_unlock(&mutex);
    return instance;
}

static GwDeviceKind kind_of(VkPhysicalDeviceType type)
{
    switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
        return GW_DEVICE_DISCRETE;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
        return GW_DEVICE_INTEGRATED;
    case VK_PHYSICAL_DEVICE_TYPE_CPU:
        return GW_DEVICE_SOFTWARE;
    default:
        return GW_DEVICE_VIRTUAL;
    }
}

static GwLimits choose_limits(VkPhysicalDevice handle, const VkPhysicalDeviceProperties *properties,
                              const VkPhysicalDeviceSubgroupProperties *subgroups)
{
    const VkPhysicalDeviceLimits *offered = &properties->limits;
    GwLimits limits = GW_GUARANTEED_LIMITS;
    limits.max_workgroups = offered->maxComputeWorkGroupCount[0];
    limits.max_binding_bytes = offered->maxStorageBufferRange;
    if (offered->maxPerStageDescriptorStorageBuffers >= GW_MAX_BINDINGS)
        limits.dialect = GW_DIALECT_PORTABLE;

    VkPhysicalDeviceFeatures features;
    vkGetPhysicalDeviceFeatures(handle, &features);
    if (properties->deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU && features.shaderInt64 &&
        (subgroups->supportedOperations & VK_SUBGROUP_FEATURE_SHUFFLE_BIT) != 0 &&
        subgroups->subgroupSize >= SHARED_LANES &&
        offered->maxTexelBufferElements >= GW_GUARANTEED_LIMITS.max_binding_bytes / 16) {
        limits.dialect = GW_DIALECT_SOFTWARE;
        limits.team_size = (int) subgroups->subgroupSize;
        limits.busy_workgroups = 2 * (int) g_get_num_processors();
        limits.max_binding_bytes = GW_GUARANTEED_LIMITS.max_binding_bytes;
    }
    return limits;
}

static bool describe(VkInstance instance, VkPhysicalDevice handle, GwAdapter *adapter)
{
    VkPhysicalDeviceIDProperties ids = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES};
    VkPhysicalDeviceSubgroupProperties subgroups = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, &ids};
    VkPhysicalDeviceProperties2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &subgroups};
    vkGetPhysicalDeviceProperties(handle, &all.properties);
    if (all.properties.apiVersion >= VK_API_VERSION_1_1)
        vkGetPhysicalDeviceProperties2(handle, &all);
    else
        memcpy(ids.deviceUUID, all.properties.pipelineCacheUUID, VK_UUID_SIZE);

    *adapter = (GwAdapter){.info.kind = kind_of(all.properties.deviceType),
                           .handle = handle,
                           .driver_version = all.properties.driverVersion,
                           .limits = choose_limits(handle, &all.properties, &subgroups)};
    adapter->limits.matrix_unit = gw_matrix_unit_find(instance, handle);
    g_strlcpy(adapter->info.name, all.properties.deviceName, sizeof adapter->info.name);
    for (gsize i = 0; i < VK_UUID_SIZE; i++)
        g_snprintf(&adapter->info.uuid[2 * i], 3, "%02x", ids.deviceUUID[i]);

    VkQueueFamilyProperties families[16];
    guint32 count = G_N_ELEMENTS(families);
    vkGetPhysicalDeviceQueueFamilyProperties(handle, &count, families);
    for (guint32 i = 0; i < count; i++) {
        if ((families[i].queueFlags & VK_QUEUE_COMPUTE_BIT) == 0)
            continue;
        adapter->queue_family = i;
        if (families[i].timestampValidBits > 0)
            adapter->tick_seconds = all.properties.limits.timestampPeriod * 1e-9;
        return true;
    }
    return false;
}

static int compare_kinds(gconstpointer a, gconstpointer b)
{
    return (int) ((const GwAdapter *) a)->info.kind - (int) ((const GwAdapter *) b)->info.kind;
}

GArray *gw_adapter_list(GError **error)
{
    VkInstance instance = get_instance(error);
    if (instance == VK_NULL_HANDLE)
        return nullptr;
    VkPhysicalDevice handles[32];
    guint32 count = G_N_ELEMENTS(handles);
    /* The loader fails, rather than list nothing, when no driver finds its hardware. */
    if (vkEnumeratePhysicalDevices(instance, &count, handles) < VK_SUCCESS)
        count = 0;

    g_autoptr(GArray) adapters = g_array_new(false, false, sizeof(GwAdapter));
    for (guint32 i = 0; i < count; i++) {
        GwAdapter adapter;
        if (describe(instance, handles[i], &adapter))
            g_array_append_val(adapters, adapter);
    }
    if (adapters->len == 0) {
        set_no_device_error(error);
        return nullptr;
    }
    g_array_sort(adapters, compare_kinds);
    return g_steal_pointer(&adapters);
}

GArray *gw_device_list(GError **error)
{
    g_autoptr(GArray) adapters = gw_adapter_list(error);
    if (adapters == nullptr)
        return nullptr;

    GArray *infos = g_array_new(false, false, sizeof(GwDeviceInfo));
    for (guint i = 0; i < adapters->len; i++)
        g_array_append_val(infos, g_array_index(adapters, GwAdapter, i).info);
    return infos;
}

const char *gw_device_kind_label(GwDeviceKind kind)
{
    static const char *const labels[] = {
        [GW_DEVICE_DISCRETE] = N_("discrete GPU"),
        [GW_DEVICE_INTEGRATED] = N_("integrated GPU"),
        [GW_DEVICE_VIRTUAL] = N_("virtual GPU"),
        [GW_DEVICE_SOFTWARE] = N_("software"),
    };
    return _(labels[kind]);
}
