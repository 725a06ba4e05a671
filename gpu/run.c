/* Dispatches a program's steps, in submits short enough for a desktop's watchdog. */
#include "program-private.h"

#include <glib/gi18n-lib.h>

/* One fast submit, of a cheap kind of work, must not license a far larger one. */
constexpr int MAX_SPEED_GROWTH = 4;

/* The next workgroup to dispatch. */
typedef struct {
    guint step;
    guint32 workgroup;
} Cursor;

static guint first_run_step(const GwPlan *plan)
{
    guint step = 0;
    while (step < plan->steps->len && gw_plan_step(plan, step)->stage == GW_STAGE_SETUP)
        step++;
    return step;
}

/* The step as this run needs it. */
static GwStep narrow_to_span(GwStep step)
{
    if (step.span != nullptr) {
        GwSpan span = *step.span;
        g_assert(span.first >= 0 && span.count > 0);
        g_assert(span.first + span.count <= step.sizes.keys.count);
        step.cost *= (double) span.count / step.sizes.keys.count;
        step.sizes.keys = span;
    }
    return step;
}

/* Records as much of one step as @budget and the device allow. Returns its cost. */
static double record_slice(GwProgram *program, VkCommandBuffer commands, Cursor *cursor,
                           double budget)
{
    GwDevice *device = program->device;
    GwStep step = narrow_to_span(*gw_plan_step(program->plan, cursor->step));
    double workgroup_cost = step.cost / step.workgroups;
    guint32 count = MIN(step.workgroups - cursor->workgroup, device->adapter.limits.max_workgroups);
    count = (guint32) MIN(count, budget / workgroup_cost + 1);

    if (step.needs_barrier && cursor->workgroup == 0)
        gw_commands_barrier(commands);
    step.sizes.first_group = cursor->workgroup;
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, program->pipelines[cursor->step]);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, device->pipeline_layout, 0, 1,
                            &program->sets[cursor->step], 0, nullptr);
    vkCmdPushConstants(commands, device->pipeline_layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                       sizeof step.sizes, &step.sizes);
    vkCmdDispatch(commands, count, 1, 1);

    cursor->workgroup += count;
    if (cursor->workgroup == step.workgroups)
        *cursor = (Cursor){cursor->step + 1};
    else
        gw_commands_barrier(commands); /* the slices write one binding, if not the same bytes */
    return count * workgroup_cost;
}

/* With @timestamps, queries 2i and 2i + 1 enclose step i. Returns the cost. */
static double record_some(GwProgram *program, VkCommandBuffer commands, Cursor *cursor,
                          double budget, VkQueryPool timestamps)
{
    double cost = 0;
    while (cost < budget && cursor->step < program->plan->steps->len) {
        guint step = cursor->step;
        if (timestamps != VK_NULL_HANDLE && cursor->workgroup == 0) {
            vkCmdResetQueryPool(commands, timestamps, 2 * step, 2);
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps,
                                2 * step);
        }
        cost += record_slice(program, commands, cursor, budget - cost);
        if (timestamps != VK_NULL_HANDLE && cursor->step != step)
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps,
                                2 * step + 1);
    }
    return cost;
}

static double find_budget(const GwDevice *device)
{
    return device->cost_per_second * device->submit_seconds;
}

static bool submit_and_time(GwDevice *device, VkCommandBuffer replay, double cost, GError **error)
{
    gint64 start = g_get_monotonic_time();
    if (!gw_device_submit(device, replay, error))
        return false;
    double seconds = (double) (g_get_monotonic_time() - start + 1) / G_USEC_PER_SEC;
    /* A short last submit is mostly overhead, and says little of the device's speed. */
    if (cost >= find_budget(device) || seconds > device->submit_seconds)
        device->cost_per_second = CLAMP(cost / seconds, device->cost_per_second / MAX_SPEED_GROWTH,
                                        device->cost_per_second * MAX_SPEED_GROWTH);
    return true;
}

static bool run_in_parts(GwProgram *program, VkQueryPool timestamps, GCancellable *cancellable,
                         GError **error)
{
    GwDevice *device = program->device;
    Cursor cursor = {program->is_set_up ? first_run_step(program->plan) : 0};
    while (cursor.step < program->plan->steps->len) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            !gw_program_begin(program, error))
            return false;
        double cost =
            record_some(program, device->commands, &cursor, find_budget(device), timestamps);
        if (!submit_and_time(device, VK_NULL_HANDLE, cost, error))
            return false;
    }
    program->is_set_up = true;
    return true;
}

/* The spans of the run stage as they are now. Adds its cost to @cost. */
static GBytes *describe_run(const GwPlan *plan, double *cost)
{
    GByteArray *spans = g_byte_array_new();
    for (guint index = first_run_step(plan); index < plan->steps->len; index++) {
        const GwStep *step = gw_plan_step(plan, index);
        *cost += narrow_to_span(*step).cost;
        if (step->span != nullptr)
            g_byte_array_append(spans, (const guint8 *) step->span, sizeof(GwSpan));
    }
    return g_byte_array_free_to_bytes(spans);
}

static bool is_recorded_for(const GwReplay *replay, GBytes *spans)
{
    return replay->spans != nullptr && g_bytes_equal(replay->spans, spans);
}

/* Makes the first of the program's replays that of @spans, in place of the one longest unused. */
static bool ready_replay(GwProgram *program, GBytes *spans, GError **error)
{
    GwReplay *replay = &program->replays[0], latest = *replay;
    if (!is_recorded_for(replay, spans)) {
        *replay = program->replays[1];
        program->replays[1] = latest;
    }
    if (is_recorded_for(replay, spans))
        return true;

    g_clear_pointer(&replay->spans, g_bytes_unref);
    if ((replay->commands == VK_NULL_HANDLE &&
         !gw_commands_allocate(program->device, &replay->commands, error)) ||
        !gw_commands_begin(replay->commands, 0, error))
        return false;
    record_some(program, replay->commands, &(Cursor){first_run_step(program->plan)}, G_MAXFLOAT,
                VK_NULL_HANDLE);
    if (!gw_vulkan_check(vkEndCommandBuffer(replay->commands), error))
        return false;
    replay->spans = g_bytes_ref(spans);
    return true;
}

bool gw_program_run(GwProgram *program, GCancellable *cancellable, GError **error)
{
    double cost = 0;
    g_autoptr(GBytes) spans = describe_run(program->plan, &cost);
    if (!program->is_set_up || cost > find_budget(program->device))
        return run_in_parts(program, VK_NULL_HANDLE, cancellable, error);
    return !g_cancellable_set_error_if_cancelled(cancellable, error) &&
           ready_replay(program, spans, error) && gw_program_begin(program, error) &&
           submit_and_time(program->device, program->replays[0].commands, cost, error);
}

static GArray *read_times(GwProgram *program, VkQueryPool timestamps, GError **error)
{
    GwDevice *device = program->device;
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(GwKernelTime));
    for (guint step = first_run_step(program->plan); step < program->plan->steps->len; step++) {
        guint64 ticks[2];
        if (!gw_vulkan_check(
                vkGetQueryPoolResults(device->handle, timestamps, 2 * step, 2, sizeof ticks, ticks,
                                      sizeof ticks[0],
                                      VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
                error))
            return nullptr;
        GwStep timed = narrow_to_span(*gw_plan_step(program->plan, step));
        GwKernelTime time = {timed.kernel,
                             (double) (ticks[1] - ticks[0]) * device->adapter.tick_seconds,
                             timed.is_arithmetic ? timed.cost : 0};
        g_array_append_val(times, time);
    }
    return g_steal_pointer(&times);
}

GArray *gw_program_profile(GwProgram *program, GError **error)
{
    GwDevice *device = program->device;
    if (device->adapter.tick_seconds == 0) {
        g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_FAILED,
                            _("This Vulkan device has no timestamps."));
        return nullptr;
    }
    VkQueryPoolCreateInfo info = {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                  .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                  .queryCount = 2 * program->plan->steps->len};
    VkQueryPool timestamps = VK_NULL_HANDLE;
    if (!gw_vulkan_check(vkCreateQueryPool(device->handle, &info, nullptr, &timestamps), error))
        return nullptr;
    GArray *times = run_in_parts(program, timestamps, nullptr, error)
                        ? read_times(program, timestamps, error)
                        : nullptr;
    vkDestroyQueryPool(device->handle, timestamps, nullptr);
    return times;
}
