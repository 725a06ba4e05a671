#include "plan.h"

#include "gpu-error.h"
#include "lower.h"

#include <glib/gi18n-lib.h>

/* The steps during which a slot holds something that is still needed. */
typedef struct {
    guint first, last;
} Lifetime;

static Lifetime *find_lifetimes(GwPlan *plan)
{
    Lifetime *lifetimes = g_new0(Lifetime, plan->slots->len);
    for (guint index = 0; index < plan->steps->len; index++) {
        const GwStep *step = gw_plan_step(plan, index);
        lifetimes[step->slots[0]] = (Lifetime){index, index};
        for (int i = 1; i < GW_MAX_BINDINGS; i++) {
            if (step->slots[i] == GW_NO_SLOT)
                continue;
            Lifetime *life = &lifetimes[step->slots[i]];
            life->last = index;
            /* What the set-up stage hands on must survive every run. */
            if (gw_plan_step(plan, life->first)->stage != step->stage)
                gw_plan_slot(plan, step->slots[i])->is_lasting = true;
        }
    }
    for (guint slot = 0; slot < plan->slots->len; slot++)
        if (gw_plan_slot(plan, (int) slot)->is_lasting)
            lifetimes[slot] = (Lifetime){0, G_MAXUINT};
    return lifetimes;
}

/* Lavapipe 22 compiles a pipeline anew for each pattern of its texel buffers in which the second
 * byte of a range is zero or not. Keeping that byte from zero leaves one pattern. */
static gsize choose_range(gsize bytes, const GwLimits *limits)
{
    return limits->dialect == GW_DIALECT_SOFTWARE && (bytes & 0xFF00) == 0 ? bytes + 0x100 : bytes;
}

static bool share_memory(const GwSlot *a, const GwSlot *b)
{
    return a->block == b->block && a->offset < b->offset + b->range &&
           b->offset < a->offset + a->range;
}

/* First fit: moves the slot past each earlier one that is alive at the same time. */
static void place_slot(GwPlan *plan, int index, const Lifetime *lifetimes, const GwLimits *limits)
{
    GwSlot *slot = gw_plan_slot(plan, index);
    for (bool moved = true; moved;) {
        moved = false;
        for (int earlier = 0; earlier < index; earlier++) {
            const GwSlot *other = gw_plan_slot(plan, earlier);
            if (lifetimes[earlier].last < lifetimes[index].first ||
                lifetimes[index].last < lifetimes[earlier].first || !share_memory(slot, other))
                continue;
            slot->offset = (other->offset + other->range + limits->alignment - 1) /
                           limits->alignment * limits->alignment;
            if (slot->offset + slot->range > limits->max_block_bytes) {
                slot->block++;
                slot->offset = 0;
            }
            moved = true;
        }
    }
    g_array_set_size(plan->block_bytes, MAX(plan->block_bytes->len, slot->block + 1));
    gsize *bytes = &g_array_index(plan->block_bytes, gsize, slot->block);
    *bytes = MAX(*bytes, slot->offset + slot->range);
}

static bool touches_result(const GwPlan *plan, const GwStep *step, const GwStep *writer)
{
    for (int i = 0; i < GW_MAX_BINDINGS; i++)
        if (step->slots[i] != GW_NO_SLOT &&
            share_memory(gw_plan_slot(plan, step->slots[i]), gw_plan_slot(plan, writer->slots[0])))
            return true;
    return false;
}

static void place_barriers(GwPlan *plan)
{
    guint last_barrier = 0;
    for (guint index = 0; index < plan->steps->len; index++) {
        GwStep *step = gw_plan_step(plan, index);
        for (guint earlier = last_barrier; earlier < index && !step->needs_barrier; earlier++) {
            const GwStep *other = gw_plan_step(plan, earlier);
            step->needs_barrier =
                touches_result(plan, step, other) || touches_result(plan, other, step);
        }
        if (step->needs_barrier)
            last_barrier = index;
    }
}

GwPlan *gw_plan_new(const GwGraph *graph, const GwLimits *limits, GError **error)
{
    g_autoptr(GwPlan) plan = g_new(GwPlan, 1);
    plan->steps = g_array_new(false, false, sizeof(GwStep));
    plan->slots = g_array_new(false, false, sizeof(GwSlot));
    plan->block_bytes = g_array_new(false, true, sizeof(gsize));
    plan->tensor_slots = g_new(int, graph->tensors->len);
    for (guint index = 0; index < graph->tensors->len; index++)
        plan->tensor_slots[index] = GW_NO_SLOT;

    g_autoptr(GArray) chains =
        gw_fuse(graph, gw_dialect_bindings(limits->dialect) - GW_FIRST_OPERAND);
    for (guint index = 0; index < chains->len; index++)
        gw_lower(plan, &g_array_index(chains, GwChain, index), limits);

    g_autofree Lifetime *lifetimes = find_lifetimes(plan);
    for (int slot = 0; slot < (int) plan->slots->len; slot++) {
        gsize range = choose_range(gw_plan_slot(plan, slot)->bytes, limits);
        gw_plan_slot(plan, slot)->range = range;
        if (range > MIN(limits->max_binding_bytes, limits->max_block_bytes)) {
            g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_TOO_LARGE,
                                _("A tensor is larger than the Vulkan device can address."));
            return nullptr;
        }
        place_slot(plan, slot, lifetimes, limits);
    }
    place_barriers(plan);
    return g_steal_pointer(&plan);
}

void gw_plan_free(GwPlan *plan)
{
    g_array_unref(plan->steps);
    g_array_unref(plan->slots);
    g_array_unref(plan->block_bytes);
    g_free(plan->tensor_slots);
    g_free(plan);
}
