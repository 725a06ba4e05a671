#include "edits.h"
#include "trial-private.h"

#include <glib/gi18n.h>

/* A wheel has no release, so its step ends with a pause. */
constexpr int PAUSE_MS = 300;

typedef struct {
    GwAdjustment adjustment;
    GwPairEdit pair; /* with no characters, it is the sliders that are stored */
    bool resets_pair;
} Step;

const GwEdits *gw_trial_get_edits(GwTrial *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    return self->tried != nullptr ? self->tried : set != nullptr ? set->edits : nullptr;
}

static bool store_step(GwWork *work, gpointer data, GError **error)
{
    const Step *step = data;
    if (step->pair.first == 0)
        return gw_project_adjust_set(work->project, work->set->id, &step->adjustment, error);
    if (step->resets_pair)
        return gw_project_revert_pair(work->project, work->set->id, step->pair.first,
                                      step->pair.second, error);
    return gw_project_edit_pair(work->project, work->set->id, &step->pair, error);
}

static void on_stored(gpointer owner, gpointer, const GError *)
{
    GwTrial *self = owner;
    if (--self->n_storing > 0 || self->step_name != nullptr)
        return;
    g_clear_pointer(&self->tried, gw_edits_free);
    gw_trial_show_edits(self);
}

void gw_trial_end_step(GwTrial *self)
{
    g_clear_handle_id(&self->step_source, g_source_remove);
    if (self->step_name == nullptr)
        return;
    GwPair pair = self->step_pair;
    const GwPairEdit *edit = gw_edits_find_pair(self->tried, pair.first, pair.second);
    Step step = {self->tried->adjustment,
                 {pair.first, pair.second, edit != nullptr ? edit->value : 0},
                 edit == nullptr};
    self->n_storing++;
    gw_desk_run(self->desk, &(GwTask){.run = store_step,
                                      .done = on_stored,
                                      .owner = self,
                                      .data = g_memdup2(&step, sizeof step),
                                      .free_data = g_free,
                                      .undo_name = g_steal_pointer(&self->step_name)});
}

void gw_trial_abandon_step(GwTrial *self)
{
    g_clear_handle_id(&self->step_source, g_source_remove);
    g_clear_pointer(&self->tried, gw_edits_free);
    self->step_name = nullptr;
}

static gboolean on_step_over(gpointer data)
{
    GwTrial *self = data;
    self->step_source = 0;
    gw_trial_end_step(self);
    return G_SOURCE_REMOVE;
}

static void end_step_after(GwTrial *self, guint milliseconds)
{
    g_clear_handle_id(&self->step_source, g_source_remove);
    self->step_source =
        g_timeout_add_full(G_PRIORITY_HIGH, milliseconds, on_step_over, self, nullptr);
}

/* Goes on with the step of this name and pair, or begins it. */
static GwEdits *try_edits(GwTrial *self, const char *name, GwPair pair)
{
    if (self->step_name != name || self->step_pair.first != pair.first ||
        self->step_pair.second != pair.second)
        gw_trial_end_step(self);
    self->step_name = name;
    self->step_pair = pair;
    if (self->tried == nullptr)
        self->tried = gw_edits_copy(gw_trial_get_edits(self));
    if (self->holder == nullptr)
        end_step_after(self, PAUSE_MS);
    return self->tried;
}

void gw_trial_adjust(GwTrial *self, const GwAdjustment *adjustment, const char *undo_name)
{
    if (gw_trial_get_edits(self) == nullptr)
        return;
    try_edits(self, undo_name, (GwPair){})->adjustment = *adjustment;
    gw_trial_show_edits(self);
}

GwPair gw_trial_get_pair(GwTrial *self)
{
    return self->pair;
}

void gw_trial_choose_pair(GwTrial *self, GwPair pair)
{
    self->pair = pair;
    g_signal_emit_by_name(self, "changed");
}

bool gw_trial_can_kern(GwTrial *self)
{
    const GwProofFont *font = gw_proofer_get_font(self->proofer);
    return font != nullptr && gw_trial_get_edits(self) != nullptr &&
           gw_proof_font_has(font, self->pair.first) && gw_proof_font_has(font, self->pair.second);
}

int gw_trial_get_kerning(GwTrial *self, GwPair pair)
{
    const GwProofFont *font = gw_proofer_get_font(self->proofer);
    const GwEdits *edits = gw_trial_get_edits(self);
    if (font == nullptr || edits == nullptr)
        return 0;
    const GwPairEdit *edit = gw_edits_find_pair(edits, pair.first, pair.second);
    return edit != nullptr ? (int) lroundf(edit->value * gw_proof_font_get_scale(font))
                           : gw_proof_font_get_kerning(font, pair.first, pair.second);
}

int gw_trial_get_kerning_limit(GwTrial *self)
{
    const GwProofFont *font = gw_proofer_get_font(self->proofer);
    return font != nullptr ? gw_proof_font_get_units_per_em(font) : GW_UNITS_PER_EM;
}

void gw_trial_kern(GwTrial *self, int value)
{
    int limit = gw_trial_get_kerning_limit(self);
    value = CLAMP(value, -limit, limit);
    if (!gw_trial_can_kern(self) || value == gw_trial_get_kerning(self, self->pair))
        return;
    float scale = gw_proof_font_get_scale(gw_proofer_get_font(self->proofer));
    gw_edits_put_pair(try_edits(self, _("Kern Pair"), self->pair),
                      &(GwPairEdit){self->pair.first, self->pair.second, (float) value / scale});
    g_signal_emit_by_name(self, "kerned");
    gw_trial_show_edits(self);
}

void gw_trial_reset_pair(GwTrial *self, GwPair pair)
{
    const GwEdits *edits = gw_trial_get_edits(self);
    if (edits == nullptr || gw_edits_find_pair(edits, pair.first, pair.second) == nullptr)
        return;
    gw_edits_remove_pair(try_edits(self, _("Reset Kerning"), pair), pair.first, pair.second);
    gw_trial_end_step(self);
    g_signal_emit_by_name(self, "kerned");
    gw_trial_show_edits(self);
}

/* The widget has yet to see this event, and may make a last change for it. */
static void release(GwTrial *self)
{
    self->holder = nullptr;
    end_step_after(self, 0);
}

/* Arrows that are pressed under one hold of Alt are one gesture. */
static bool is_under_alt(GdkEvent *event)
{
    guint key = gdk_key_event_get_keyval(event);
    return (gdk_event_get_modifier_state(event) & GDK_ALT_MASK) &&
           (key == GDK_KEY_Left || key == GDK_KEY_Right);
}

static gboolean on_event(GwTrial *self, GdkEvent *event, GtkEventController *controller)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS) {
        if (self->holder == nullptr)
            gw_trial_end_step(self);
        self->holder = gtk_event_controller_get_widget(controller);
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
               (type == GDK_KEY_RELEASE && !is_under_alt(event))) {
        release(self);
    } else if (type == GDK_SCROLL) {
        self->holder = nullptr;
    }
    return GDK_EVENT_PROPAGATE;
}

/* The release will go elsewhere. */
static void on_left(GwTrial *self, gpointer source)
{
    if (GTK_IS_EVENT_CONTROLLER(source))
        source = gtk_event_controller_get_widget(source);
    if (self->holder == source)
        release(self);
}

void gw_trial_watch_gestures(GwTrial *self, GtkWidget *widget)
{
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_object(events, "event", G_CALLBACK(on_event), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, events);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_left), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, focus);
    g_signal_connect_object(widget, "unmap", G_CALLBACK(on_left), self, G_CONNECT_SWAPPED);
}

bool gw_trial_is_in_gesture(GwTrial *self)
{
    return self->holder != nullptr && self->step_name != nullptr;
}
