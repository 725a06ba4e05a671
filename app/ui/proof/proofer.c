#include "proofer.h"

#include <gio/gio.h>

struct _GwProofer {
    GObject parent_instance;
    GwExcerpter *excerpter;
    GwProofOrder running, waiting; /* neither has a set when there is none */
    bool is_running_wanted, has_failed;
    GwProofFont *font;
};

G_DEFINE_FINAL_TYPE(GwProofer, gw_proofer, G_TYPE_OBJECT)

static guint changed_signal, failed_signal;

static void start(GwProofer *self);

static void clear_order(GwProofOrder *order)
{
    g_clear_pointer(&order->set, gw_glyph_set_free);
    g_clear_pointer(&order->text, g_free);
    g_clear_pointer(&order->spare, g_free);
}

/* Takes @font. */
static void set_font(GwProofer *self, GwProofFont *font)
{
    g_clear_pointer(&self->font, gw_proof_font_unref);
    self->font = font;
    g_signal_emit(self, changed_signal, 0);
}

static void make_font(GTask *task, gpointer source, gpointer, GCancellable *)
{
    GwProofer *self = source;
    GError *error = nullptr;
    GwProofFont *font = gw_proof_font_new(self->excerpter, &self->running, &error);
    if (font != nullptr)
        g_task_return_pointer(task, font, (GDestroyNotify) gw_proof_font_unref);
    else
        g_task_return_error(task, error);
}

/* A font is shown even if a newer order waits, or nothing would move during a drag. */
static void on_made(GObject *source, GAsyncResult *result, gpointer)
{
    GwProofer *self = GW_PROOFER(source);
    if (self->is_running_wanted) {
        g_autoptr(GError) error = nullptr;
        set_font(self, g_task_propagate_pointer(G_TASK(result), &error));
        if (error != nullptr && !self->has_failed)
            g_signal_emit(self, failed_signal, 0, error->message);
        self->has_failed = error != nullptr;
    }
    clear_order(&self->running);
    start(self);
}

static void start(GwProofer *self)
{
    if (self->running.set != nullptr || self->waiting.set == nullptr)
        return;
    self->running = self->waiting;
    self->waiting = (GwProofOrder){};
    self->is_running_wanted = true;
    g_autoptr(GTask) task = g_task_new(self, nullptr, on_made, nullptr);
    g_task_run_in_thread(task, make_font);
}

GwProofer *gw_proofer_new()
{
    return g_object_new(GW_TYPE_PROOFER, nullptr);
}

void gw_proofer_order(GwProofer *self, GwProofOrder order)
{
    clear_order(&self->waiting);
    self->waiting = order;
    start(self);
}

void gw_proofer_clear(GwProofer *self)
{
    clear_order(&self->waiting);
    self->is_running_wanted = false;
    set_font(self, nullptr);
}

GwProofFont *gw_proofer_get_font(GwProofer *self)
{
    return self->font;
}

static void gw_proofer_finalize(GObject *object)
{
    GwProofer *self = GW_PROOFER(object);
    g_clear_pointer(&self->font, gw_proof_font_unref);
    gw_excerpter_free(self->excerpter);
    G_OBJECT_CLASS(gw_proofer_parent_class)->finalize(object);
}

static void gw_proofer_class_init(GwProoferClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_proofer_finalize;
    changed_signal = g_signal_new("changed", GW_TYPE_PROOFER, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
    failed_signal = g_signal_new("failed", GW_TYPE_PROOFER, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                 nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void gw_proofer_init(GwProofer *self)
{
    self->excerpter = gw_excerpter_new();
}
