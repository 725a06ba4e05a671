#include "device-private.h"
#include "shader-resources.h"

typedef struct {
    const char *kernel;
    GwKernelConstants constants;
    guint32 subgroup_size;
    GBytes *spirv; /* until it is compiled */
    VkPipeline handle;
    VkResult result;
} Pipeline;

VkDescriptorType gw_binding_type(const GwDevice *device, int binding)
{
    return binding > 0 && device->adapter.limits.dialect == GW_DIALECT_SOFTWARE
               ? VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER
               : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static guint hash_pipeline(gconstpointer data)
{
    const Pipeline *pipeline = data;
    return g_str_hash(pipeline->kernel) ^ pipeline->constants.epilogue;
}

static gboolean equal_pipelines(gconstpointer first, gconstpointer second)
{
    const Pipeline *a = first, *b = second;
    return g_str_equal(a->kernel, b->kernel) &&
           memcmp(&a->constants, &b->constants, sizeof a->constants) == 0;
}

bool gw_pipelines_init(GwDevice *device, GError **error)
{
    device->pipelines = g_hash_table_new_full(hash_pipeline, equal_pipelines, g_free, nullptr);

    VkDescriptorSetLayoutBinding bindings[GW_MAX_BINDINGS];
    int count = gw_dialect_bindings(device->adapter.limits.dialect);
    for (int i = 0; i < count; i++)
        bindings[i] = (VkDescriptorSetLayoutBinding){i, gw_binding_type(device, i), 1,
                                                     VK_SHADER_STAGE_COMPUTE_BIT};
    VkDescriptorSetLayoutCreateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                           .bindingCount = count, .pBindings = bindings};
    VkPushConstantRange sizes = {VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(GwKernelSizes)};
    VkPipelineLayoutCreateInfo layout = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = 1, .pSetLayouts = &device->set_layout,
                                         .pushConstantRangeCount = 1,
                                         .pPushConstantRanges = &sizes};
    return gw_vulkan_check(
               vkCreateDescriptorSetLayout(device->handle, &set, nullptr, &device->set_layout),
               error) &&
           gw_vulkan_check(
               vkCreatePipelineLayout(device->handle, &layout, nullptr, &device->pipeline_layout),
               error);
}

void gw_pipelines_clear(GwDevice *device)
{
    if (device->pipelines != nullptr) {
        GHashTableIter iter;
        gpointer pipeline = nullptr;
        g_hash_table_iter_init(&iter, device->pipelines);
        while (g_hash_table_iter_next(&iter, &pipeline, nullptr))
            vkDestroyPipeline(device->handle, ((Pipeline *) pipeline)->handle, nullptr);
        g_hash_table_unref(device->pipelines);
    }
    vkDestroyPipelineLayout(device->handle, device->pipeline_layout, nullptr);
    vkDestroyDescriptorSetLayout(device->handle, device->set_layout, nullptr);
}

static GBytes *load_spirv(const char *kernel, GwDialect dialect)
{
    static const char *const names[] = {[GW_DIALECT_SOFTWARE] = "software",
                                        [GW_DIALECT_PORTABLE] = "portable",
                                        [GW_DIALECT_MINIMAL] = "minimal"};
    g_autofree char *path = g_strdup_printf("/shaders/%s.%s.spv", kernel, names[dialect]);
    GBytes *spirv = g_resource_lookup_data(gw_shaders_get_resource(), path, 0, nullptr);
    g_assert(spirv != nullptr);
    return spirv;
}

/* Runs on a worker thread; Vulkan lets several create pipelines at once. */
static void compile(gpointer item, gpointer data)
{
    Pipeline *pipeline = item;
    const GwDevice *device = data;
    g_autoptr(GBytes) spirv = g_steal_pointer(&pipeline->spirv);
    VkShaderModuleCreateInfo source = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO};
    source.pCode = g_bytes_get_data(spirv, &source.codeSize);
    VkShaderModule module = VK_NULL_HANDLE;
    pipeline->result = vkCreateShaderModule(device->handle, &source, nullptr, &module);
    if (pipeline->result != VK_SUCCESS)
        return;

    VkSpecializationMapEntry entries[sizeof(GwKernelConstants) / sizeof(guint32)];
    for (guint32 id = 0; id < G_N_ELEMENTS(entries); id++)
        entries[id] = (VkSpecializationMapEntry){id, id * sizeof(guint32), sizeof(guint32)};
    VkSpecializationInfo constants = {G_N_ELEMENTS(entries), entries, sizeof pipeline->constants,
                                      &pipeline->constants};
    VkComputePipelineCreateInfo info = {
        VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .layout = device->pipeline_layout,
        .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT, .module = module, .pName = "main",
                  .pSpecializationInfo = &constants}};
    VkPipelineShaderStageRequiredSubgroupSizeCreateInfo subgroups = {
        VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
        .requiredSubgroupSize = pipeline->subgroup_size};
    if (pipeline->subgroup_size > 0) {
        info.stage.pNext = &subgroups;
        info.stage.flags = VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;
    }
    pipeline->result = vkCreateComputePipelines(device->handle, VK_NULL_HANDLE, 1, &info, nullptr,
                                                &pipeline->handle);
    vkDestroyShaderModule(device->handle, module, nullptr);
}

bool gw_pipelines_get(GwDevice *device, const GwPlan *plan, VkPipeline *pipelines, GError **error)
{
    g_autoptr(GPtrArray) needed = g_ptr_array_new();
    GThreadPool *pool =
        g_thread_pool_new(compile, device, (int) g_get_num_processors(), 0, nullptr);
    for (guint index = 0; index < plan->steps->len; index++) {
        const GwStep *step = gw_plan_step(plan, index);
        Pipeline key = {step->kernel, step->constants, step->subgroup_size};
        Pipeline *pipeline = g_hash_table_lookup(device->pipelines, &key);
        if (pipeline == nullptr) {
            pipeline = g_memdup2(&key, sizeof key);
            /* GLib's first look at a built-in resource is not safe from two threads. */
            pipeline->spirv = load_spirv(step->kernel, device->adapter.limits.dialect);
            g_hash_table_add(device->pipelines, pipeline);
            g_thread_pool_push(pool, pipeline, nullptr);
        }
        g_ptr_array_add(needed, pipeline);
    }
    g_thread_pool_free(pool, false, true);

    for (guint index = 0; index < needed->len; index++) {
        const Pipeline *pipeline = needed->pdata[index];
        if (!gw_vulkan_check(pipeline->result, error))
            return false;
        pipelines[index] = pipeline->handle;
    }
    return true;
}
