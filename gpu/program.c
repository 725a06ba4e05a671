/* A program's memory and bindings, and the copies to and from them. run.c dispatches it. */
#include "program-private.h"

#include "pack.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Constants go up in loads of about this size. */
#define MIN_STAGING_BYTES ((gsize) 8 << 20)

static gsize staging_bytes(const GwPlan *plan)
{
    gsize bytes = MIN_STAGING_BYTES;
    for (int slot = 0; slot < (int) plan->slots->len; slot++)
        if (gw_plan_slot(plan, slot)->is_lasting)
            bytes = MAX(bytes, gw_plan_slot(plan, slot)->bytes);
    return bytes;
}

static gboolean allocate_memory(GwProgram *program, GError **error)
{
    const GwPlan *plan = program->plan;
    GwDevice *device = program->device;
    for (guint block = 0; block < plan->block_bytes->len; block++)
        if (!gw_buffer_init(&program->blocks[block], device,
                            g_array_index(plan->block_bytes, gsize, block), FALSE, error))
            return FALSE;

    gboolean texels = gw_binding_type(device, 1) == VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    for (int index = 0; texels && index < (int) plan->slots->len; index++) {
        const GwSlot *slot = gw_plan_slot(plan, index);
        VkBufferViewCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                       .buffer = program->blocks[slot->block].handle,
                                       .format = VK_FORMAT_R32G32B32A32_SFLOAT,
                                       .offset = slot->offset, .range = slot->range};
        if (!gw_vulkan_check(
                vkCreateBufferView(device->handle, &info, NULL, &program->views[index]), error))
            return FALSE;
    }
    return gw_buffer_init(&program->staging, device, staging_bytes(plan), TRUE, error);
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
    vkUpdateDescriptorSets(program->device->handle, 1, &write, 0, NULL);
}

static gboolean create_descriptors(GwProgram *program, GError **error)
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
            vkCreateDescriptorPool(device->handle, &pool, NULL, &program->descriptor_pool), error))
        return FALSE;

    VkDescriptorSetAllocateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = program->descriptor_pool,
                                       .descriptorSetCount = 1, .pSetLayouts = &device->set_layout};
    for (guint step = 0; step < steps; step++) {
        if (!gw_vulkan_check(vkAllocateDescriptorSets(device->handle, &set, &program->sets[step]),
                             error))
            return FALSE;
        for (int binding = 0; binding < bindings; binding++)
            bind(program, step, binding);
    }
    return TRUE;
}

static void record_copy(GwProgram *program, const GwBuffer *source, gsize offset,
                        const GwSlot *slot)
{
    vkCmdCopyBuffer(program->device->commands, source->handle, program->blocks[slot->block].handle,
                    1, &(VkBufferCopy){offset, slot->offset, slot->bytes});
}

static gboolean upload_constants(GwProgram *program, GError **error)
{
    GwDevice *device = program->device;
    gsize capacity = staging_bytes(program->plan), used = 0;
    if (!gw_device_begin(device, error))
        return FALSE;
    for (int index = 0; index < (int) program->plan->slots->len; index++) {
        const GwSlot *slot = gw_plan_slot(program->plan, index);
        if (slot->constant == NULL)
            continue;
        if (used + slot->bytes > capacity) {
            if (!gw_device_submit(device, error) || !gw_device_begin(device, error))
                return FALSE;
            used = 0;
        }
        gw_pack(slot->constant, slot->packing, (float *) (program->staging.mapped + used));
        record_copy(program, &program->staging, used, slot);
        used += slot->bytes;
    }
    return gw_device_submit(device, error);
}

GwProgram *gw_program_new(GwDevice *device, const GwGraph *graph, GError **error)
{
    GwPlan *plan = gw_plan_new(graph, &device->adapter.limits, error);
    if (plan == NULL)
        return NULL;
    g_assert(plan->steps->len > 0);

    g_autoptr(GwProgram) program = g_new(GwProgram, 1);
    *program = (GwProgram){.device = device,
                           .plan = plan,
                           .blocks = g_new0(GwBuffer, plan->block_bytes->len),
                           .views = g_new0(VkBufferView, plan->slots->len),
                           .sets = g_new0(VkDescriptorSet, plan->steps->len),
                           .pipelines = g_new0(VkPipeline, plan->steps->len)};
    if (!allocate_memory(program, error) || !create_descriptors(program, error) ||
        !gw_pipelines_get(device, plan, program->pipelines, error) ||
        !upload_constants(program, error))
        return NULL;
    return g_steal_pointer(&program);
}

void gw_program_free(GwProgram *program)
{
    GwDevice *device = program->device;
    vkDestroyDescriptorPool(device->handle, program->descriptor_pool, NULL);
    for (guint slot = 0; slot < program->plan->slots->len; slot++)
        vkDestroyBufferView(device->handle, program->views[slot], NULL);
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

static const GwSlot *slot_of(const GwProgram *program, const GwTensor *tensor)
{
    int slot = program->plan->tensor_slots[tensor->index];
    g_assert(slot != GW_NO_SLOT);
    return gw_plan_slot(program->plan, slot);
}

static gboolean fill_input(GwProgram *program, const GwTensor *input, const GwBuffer *source,
                           gsize offset, GError **error)
{
    g_assert(input->op == GW_OP_INPUT);
    if (input->stage == GW_STAGE_SETUP)
        program->is_set_up = FALSE;
    if (!gw_device_begin(program->device, error))
        return FALSE;
    record_copy(program, source, offset, slot_of(program, input));
    return gw_device_submit(program->device, error);
}

gboolean gw_program_write(GwProgram *program, const GwTensor *input, const float *values,
                          GError **error)
{
    memcpy(program->staging.mapped, values, slot_of(program, input)->bytes);
    return fill_input(program, input, &program->staging, 0, error);
}

gboolean gw_program_feed_back(GwProgram *program, const GwTensor *output, const GwTensor *input,
                              GError **error)
{
    g_assert(output->is_output && gw_shape_equal(output->shape, input->shape));
    const GwSlot *slot = slot_of(program, output);
    return fill_input(program, input, &program->blocks[slot->block], slot->offset, error);
}

gboolean gw_program_read(GwProgram *program, const GwTensor *output, float *values, GError **error)
{
    g_assert(output->is_output);
    const GwSlot *slot = slot_of(program, output);
    if (!gw_device_begin(program->device, error))
        return FALSE;
    vkCmdCopyBuffer(program->device->commands, program->blocks[slot->block].handle,
                    program->staging.handle, 1, &(VkBufferCopy){slot->offset, 0, slot->bytes});
    if (!gw_device_submit(program->device, error))
        return FALSE;
    memcpy(values, program->staging.mapped, slot->bytes);

    gboolean finite = TRUE;
    for (gsize i = 0; i < slot->bytes / sizeof(float); i++)
        finite &= isfinite(values[i]) != 0;
    if (!finite)
        g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_NOT_FINITE,
                            _("The Vulkan device gave results that are not numbers. Update its "
                              "driver, or choose another device."));
    return finite;
}
