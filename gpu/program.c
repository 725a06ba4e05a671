/* A program's memory and bindings. transfer.c fills it, and run.c dispatches it. */
#include "program-private.h"

/* Constants go up in loads of about this size. */
constexpr gsize MIN_STAGING_BYTES = (gsize) 8 << 20;

static gsize staging_bytes(const GwPlan *plan)
{
    gsize bytes = MIN_STAGING_BYTES;
    for (int slot = 0; slot < (int) plan->slots->len; slot++)
        if (gw_plan_slot(plan, slot)->is_lasting)
            bytes = MAX(bytes, gw_plan_slot(plan, slot)->bytes);
    return bytes;
}

static bool allocate_memory(GwProgram *program, GError **error)
{
    const GwPlan *plan = program->plan;
    GwDevice *device = program->device;
    for (guint block = 0; block < plan->block_bytes->len; block++)
        if (!gw_buffer_init(&program->blocks[block], device,
                            g_array_index(plan->block_bytes, gsize, block), false, error))
            return false;

    bool texels = gw_binding_type(device, 1) == VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    for (int index = 0; texels && index < (int) plan->slots->len; index++) {
        const GwSlot *slot = gw_plan_slot(plan, index);
        VkBufferViewCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                       .buffer = program->blocks[slot->block].handle,
                                       .format = VK_FORMAT_R32G32B32A32_SFLOAT,
                                       .offset = slot->offset, .range = slot->range};
        if (!gw_vulkan_check(
                vkCreateBufferView(device->handle, &info, nullptr, &program->views[index]), error))
            return false;
    }
    return gw_buffer_init(&program->staging, device, program->staging_bytes, true, error);
}

static void bind(GwProgram *program, guint step_index, int binding)
{
    /* A binding that the kernel ignores must still be valid. */
    const int *slots = gw_plan_step(program->plan, step_index)->slots;
    int index = slots[binding] != GW_NO_SLOT ? slots[binding] : slots[1];
    const GwSlot *slot = gw_plan_slot(program->plan, index);
    VkDescriptorBufferInfo range = {program->blocks[slot->block].handle, slot->offset, slot->range};
    VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = program->sets[step_index],
                                  .dstBinding = binding,
                                  .descriptorCount = 1,
                                  .descriptorType = gw_binding_type(program->device, binding),
                                  .pBufferInfo = &range,
                                  .pTexelBufferView = &program->views[index]};
    vkUpdateDescriptorSets(program->device->handle, 1, &write, 0, nullptr);
}

static bool create_descriptors(GwProgram *program, GError **error)
{
    GwDevice *device = program->device;
    guint steps = program->plan->steps->len;
    int bindings = gw_dialect_bindings(device->adapter.limits.dialect);
    VkDescriptorPoolSize sizes[] = {{gw_binding_type(device, 0), steps},
                                    {gw_binding_type(device, 1), steps * (bindings - 1)}};
    VkDescriptorPoolCreateInfo pool = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = steps, .poolSizeCount = G_N_ELEMENTS(sizes),
                                       .pPoolSizes = sizes};
    if (!gw_vulkan_check(
            vkCreateDescriptorPool(device->handle, &pool, nullptr, &program->descriptor_pool),
            error))
        return false;

    VkDescriptorSetAllocateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = program->descriptor_pool,
                                       .descriptorSetCount = 1, .pSetLayouts = &device->set_layout};
    for (guint step = 0; step < steps; step++) {
        if (!gw_vulkan_check(vkAllocateDescriptorSets(device->handle, &set, &program->sets[step]),
                             error))
            return false;
        for (int binding = 0; binding < bindings; binding++)
            bind(program, step, binding);
    }
    return true;
}

GwProgram *gw_program_new(GwDevice *device, const GwGraph *graph, GError **error)
{
    GwPlan *plan = gw_plan_new(graph, &device->adapter.limits, error);
    if (plan == nullptr)
        return nullptr;
    g_assert(plan->steps->len > 0);

    g_autoptr(GwProgram) program = g_new(GwProgram, 1);
    *program = (GwProgram){.device = device,
                           .plan = plan,
                           .blocks = g_new0(GwBuffer, plan->block_bytes->len),
                           .views = g_new0(VkBufferView, plan->slots->len),
                           .sets = g_new0(VkDescriptorSet, plan->steps->len),
                           .pipelines = g_new0(VkPipeline, plan->steps->len),
                           .staging_bytes = staging_bytes(plan),
                           .copies = g_array_new(false, false, sizeof(GwCopy))};
    if (!allocate_memory(program, error) || !create_descriptors(program, error) ||
        !gw_pipelines_get(device, plan, program->pipelines, error) ||
        !gw_program_upload_constants(program, error))
        return nullptr;
    return g_steal_pointer(&program);
}

void gw_program_free(GwProgram *program)
{
    GwDevice *device = program->device;
    for (gsize i = 0; i < G_N_ELEMENTS(program->replays); i++) {
        vkFreeCommandBuffers(device->handle, device->command_pool, 1,
                             &program->replays[i].commands);
        g_bytes_unref(program->replays[i].spans);
    }
    g_array_unref(program->copies);
    vkDestroyDescriptorPool(device->handle, program->descriptor_pool, nullptr);
    for (guint slot = 0; slot < program->plan->slots->len; slot++)
        vkDestroyBufferView(device->handle, program->views[slot], nullptr);
    for (guint block = 0; block < program->plan->block_bytes->len; block++)
        gw_buffer_clear(&program->blocks[block], device);
    gw_buffer_clear(&program->staging, device);
    gw_plan_free(program->plan);
    g_free(program->blocks);
    g_free(program->views);
    g_free(program->sets);
    g_free(program->pipelines);
    g_free(program);
}
