#include "matrix-unit.h"

#if HAVE_COOPERATIVE_MATRICES

/* As conv_cooperative.glsl needs. */
constexpr int SHARED_BYTES = 20 << 10;
constexpr int SUBGROUPS = 4;

static const char *const extension = VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME;

typedef struct {
    VkPhysicalDeviceCooperativeMatrixFeaturesKHR matrices;
    VkPhysicalDeviceVulkan12Features of_1_2;
    VkPhysicalDeviceVulkan13Features of_1_3;
} Features;

static void *link_features(Features *features)
{
    features->matrices.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR;
    features->matrices.pNext = &features->of_1_2;
    features->of_1_2.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES;
    features->of_1_2.pNext = &features->of_1_3;
    features->of_1_3.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES;
    return &features->matrices;
}

static bool has_extension(VkPhysicalDevice adapter)
{
    guint32 count = 0;
    vkEnumerateDeviceExtensionProperties(adapter, nullptr, &count, nullptr);
    g_autofree VkExtensionProperties *all = g_new0(VkExtensionProperties, count);
    vkEnumerateDeviceExtensionProperties(adapter, nullptr, &count, all);
    for (guint32 i = 0; i < count; i++)
        if (g_str_equal(all[i].extensionName, extension))
            return true;
    return false;
}

/* Vulkan 1.3 promises the others that gw_matrix_unit_enable() asks for. */
static bool has_features(VkPhysicalDevice adapter)
{
    Features offered = {};
    VkPhysicalDeviceFeatures2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                     link_features(&offered)};
    vkGetPhysicalDeviceFeatures2(adapter, &all);
    return offered.matrices.cooperativeMatrix && offered.of_1_2.shaderFloat16;
}

/* Zero if the kernel's workgroup does not fit. */
static int find_subgroup_size(VkPhysicalDevice adapter)
{
    VkPhysicalDeviceVulkan13Properties control = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES};
    VkPhysicalDeviceSubgroupProperties usual = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, &control};
    VkPhysicalDeviceProperties2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &usual};
    vkGetPhysicalDeviceProperties2(adapter, &all);
    const VkPhysicalDeviceLimits *limits = &all.properties.limits;
    bool fits = (control.requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT) != 0 &&
                control.maxComputeWorkgroupSubgroups >= SUBGROUPS &&
                limits->maxComputeWorkGroupSize[0] >= SUBGROUPS * usual.subgroupSize &&
                limits->maxComputeWorkGroupInvocations >= SUBGROUPS * usual.subgroupSize &&
                limits->maxComputeSharedMemorySize >= SHARED_BYTES;
    return fits ? (int) usual.subgroupSize : 0;
}

static bool is_usable(const VkCooperativeMatrixPropertiesKHR *kind)
{
    bool has_our_sides = true;
    const guint32 sides[] = {kind->MSize, kind->NSize, kind->KSize};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
        has_our_sides &= sides[i] == 8 || sides[i] == 16;
    return has_our_sides && kind->scope == VK_SCOPE_SUBGROUP_KHR && !kind->saturatingAccumulation &&
           kind->AType == VK_COMPONENT_TYPE_FLOAT16_KHR && kind->BType == kind->AType &&
           kind->CType == VK_COMPONENT_TYPE_FLOAT32_KHR && kind->ResultType == kind->CType;
}

GwMatrixUnit gw_matrix_unit_find(VkInstance instance, VkPhysicalDevice adapter)
{
    GwMatrixUnit best = {};
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(adapter, &properties);
    PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR list_kinds =
        (PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR) vkGetInstanceProcAddr(
            instance, "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR");
    if (properties.apiVersion < VK_API_VERSION_1_3 || list_kinds == nullptr ||
        !has_extension(adapter) || !has_features(adapter))
        return best;

    VkCooperativeMatrixPropertiesKHR kinds[128];
    guint32 count = G_N_ELEMENTS(kinds);
    for (guint32 i = 0; i < count; i++)
        kinds[i] =
            (VkCooperativeMatrixPropertiesKHR){VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR};
    if (list_kinds(adapter, &count, kinds) < VK_SUCCESS)
        return best;
    int subgroup_size = find_subgroup_size(adapter);
    for (guint32 i = 0; i < count; i++) {
        GwMatrixUnit unit = {subgroup_size, (int) kinds[i].MSize, (int) kinds[i].NSize,
                             (int) kinds[i].KSize};
        if (is_usable(&kinds[i]) &&
            unit.rows * unit.columns * unit.depth > best.rows * best.columns * best.depth)
            best = unit;
    }
    return best;
}

void gw_matrix_unit_enable(VkDeviceCreateInfo *info)
{
    static thread_local Features wanted = {
        {.cooperativeMatrix = true},
        {.shaderFloat16 = true, .vulkanMemoryModel = true},
        {.subgroupSizeControl = true, .computeFullSubgroups = true},
    };
    info->pNext = link_features(&wanted);
    info->enabledExtensionCount = 1;
    info->ppEnabledExtensionNames = &extension;
}

#else

GwMatrixUnit gw_matrix_unit_find(VkInstance, VkPhysicalDevice)
{
    return (GwMatrixUnit){};
}

void gw_matrix_unit_enable(VkDeviceCreateInfo *)
{
    g_assert_not_reached();
}

#endif
