/* Copies to and from a program's memory. Those to it wait, and go with the next submit. */
#include "program-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

bool gw_program_begin(GwProgram *program, GError **error)
{
    VkCommandBuffer commands = program->device->commands;
    if (!gw_commands_begin(commands, VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT, error))
        return false;
    for (guint i = 0; i < program->copies->len; i++) {
        const GwCopy *copy = &g_array_index(program->copies, GwCopy, i);
        vkCmdCopyBuffer(commands, copy->source, program->blocks[copy->target->block].handle, 1,
                        &(VkBufferCopy){copy->offset, copy->target->offset, copy->target->bytes});
        gw_commands_barrier(commands);
    }
    g_array_set_size(program->copies, 0);
    program->staged_bytes = 0;
    return true;
}

static bool flush(GwProgram *program, GError **error)
{
    return gw_program_begin(program, error) &&
           gw_device_submit(program->device, VK_NULL_HANDLE, error);
}

/* Where to put what @slot is to hold. */
static float *stage(GwProgram *program, const GwSlot *slot, GError **error)
{
    if (program->staged_bytes + slot->bytes > program->staging_bytes && !flush(program, error))
        return nullptr;
    GwCopy copy = {program->staging.handle, program->staged_bytes, slot};
    g_array_append_val(program->copies, copy);
    program->staged_bytes += slot->bytes;
    return (float *) (program->staging.mapped + copy.offset);
}

bool gw_program_upload_constants(GwProgram *program, GError **error)
{
    for (int index = 0; index < (int) program->plan->slots->len; index++) {
        const GwSlot *slot = gw_plan_slot(program->plan, index);
        if (slot->constant == nullptr)
            continue;
        float *staged = stage(program, slot, error);
        if (staged == nullptr)
            return false;
        gw_pack(slot->constant, slot->packing, staged);
    }
    return flush(program, error);
}

static const GwSlot *slot_of(const GwProgram *program, const GwTensor *tensor)
{
    int slot = program->plan->tensor_slots[tensor->index];
    g_assert(slot != GW_NO_SLOT);
    return gw_plan_slot(program->plan, slot);
}

static const GwSlot *renew_input(GwProgram *program, const GwTensor *input)
{
    g_assert(input->op == GW_OP_INPUT);
    if (input->stage == GW_STAGE_SETUP)
        program->is_set_up = false;
    return slot_of(program, input);
}

bool gw_program_write(GwProgram *program, const GwTensor *input, const float *values,
                      GError **error)
{
    const GwSlot *slot = renew_input(program, input);
    float *staged = stage(program, slot, error);
    if (staged != nullptr)
        memcpy(staged, values, slot->bytes);
    return staged != nullptr;
}

void gw_program_feed_back(GwProgram *program, const GwTensor *output, const GwTensor *input)
{
    g_assert(output->is_output && gw_shape_equal(output->shape, input->shape));
    const GwSlot *slot = slot_of(program, output);
    GwCopy copy = {program->blocks[slot->block].handle, slot->offset, renew_input(program, input)};
    g_array_append_val(program->copies, copy);
}

bool gw_program_read(GwProgram *program, const GwTensor *output, float *values, GError **error)
{
    g_assert(output->is_output);
    const GwSlot *slot = slot_of(program, output);
    if (!gw_program_begin(program, error))
        return false;
    vkCmdCopyBuffer(program->device->commands, program->blocks[slot->block].handle,
                    program->staging.handle, 1, &(VkBufferCopy){slot->offset, 0, slot->bytes});
    if (!gw_device_submit(program->device, VK_NULL_HANDLE, error))
        return false;
    memcpy(values, program->staging.mapped, slot->bytes);

    bool finite = true;
    for (gsize i = 0; i < slot->bytes / sizeof(float); i++)
        finite &= isfinite(values[i]) != 0;
    if (!finite)
        g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_NOT_FINITE,
                            _("The Vulkan device gave results that are not numbers. Update its "
                              "driver, or choose another device."));
    return finite;
}
