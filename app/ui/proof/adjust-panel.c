#include "adjust-panel.h"

#include "proof-paint.h"
#include "trial.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title, *tip, *undo_name, *reset_name;
    const char *format; /* of a signed number */
    gsize offset;       /* in GwAdjustment */
    double step;
} Axis;

static const Axis axes[] = {
    {N_("Weight"), N_("Thickens or thins the strokes"), N_("Change Weight"), N_("Reset Weight"),
     /* Translators: a percentage; %s is a number with its sign. */
     N_("%s%%"), offsetof(GwAdjustment, weight), 1},
    {N_("Width"), N_("Widens or narrows the letters, and keeps their strokes as thick"),
     N_("Change Width"), N_("Reset Width"), N_("%s%%"), offsetof(GwAdjustment, width), 1},
    {N_("Slant"), N_("Leans the letters"), N_("Change Slant"), N_("Reset Slant"),
     /* Translators: an angle; %s is a number with its sign. */
     N_("%s°"), offsetof(GwAdjustment, slant), 1},
    {N_("Tracking"), N_("Adds space between all letters, in thousandths of an em"),
     N_("Change Tracking"), N_("Reset Tracking"), nullptr, offsetof(GwAdjustment, tracking), 5},
};

typedef struct {
    const Axis *axis;
    GwTrial *trial;
    GtkRange *scale;
    GtkLabel *value;
    GtkWidget *reset;
} Slider;

struct _GwAdjustPanel {
    GtkBox parent_instance;
    GwTrial *trial;
    Slider sliders[G_N_ELEMENTS(axes)];
};

G_DEFINE_FINAL_TYPE(GwAdjustPanel, gw_adjust_panel, GTK_TYPE_BOX)

static float *find_value(GwAdjustment *adjustment, const Axis *axis)
{
    return &G_STRUCT_MEMBER(float, adjustment, axis->offset);
}

static float get_value(GwAdjustment adjustment, const Axis *axis)
{
    return *find_value(&adjustment, axis);
}

static GwAdjustment get_adjustment(GwTrial *trial)
{
    const GwEdits *edits = gw_trial_get_edits(trial);
    return edits != nullptr ? edits->adjustment : (GwAdjustment){};
}

static void update(GwAdjustPanel *self)
{
    GwAdjustment adjustment = get_adjustment(self->trial);
    for (gsize i = 0; i < G_N_ELEMENTS(axes); i++) {
        const Slider *slider = &self->sliders[i];
        float value = *find_value(&adjustment, slider->axis);
        g_autofree char *number = gw_format_signed((int) lroundf(value));
        g_autofree char *text =
            g_strdup_printf(axes[i].format != nullptr ? _(axes[i].format) : "%s", number);
        gtk_label_set_text(slider->value, text);
        gtk_range_set_value(slider->scale, value);
        gtk_widget_set_sensitive(slider->reset, value != 0);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self), gw_trial_get_edits(self->trial) != nullptr);
}

static void try_value(const Slider *slider, float value, const char *undo_name)
{
    GwAdjustment adjustment = get_adjustment(slider->trial);
    if (*find_value(&adjustment, slider->axis) == value)
        return;
    *find_value(&adjustment, slider->axis) = value;
    gw_trial_adjust(slider->trial, &adjustment, undo_name);
}

static void on_moved(const Slider *slider)
{
    try_value(slider, (float) gtk_range_get_value(slider->scale), _(slider->axis->undo_name));
}

static void on_reset(const Slider *slider)
{
    gtk_widget_grab_focus(GTK_WIDGET(slider->scale)); /* as the button is about to lose it */
    try_value(slider, 0, _(slider->axis->reset_name));
    gw_trial_end_step(slider->trial);
}

/* Someone who scrolls the panel does not mean to change the font on the way. */
static void ignore_wheel(GtkWidget *scale)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(scale);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void add_slider(GwAdjustPanel *self, Slider *slider, const Axis *axis)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/slider.ui");
    *slider = (Slider){axis, self->trial, GTK_RANGE(gtk_builder_get_object(builder, "scale")),
                       GTK_LABEL(gtk_builder_get_object(builder, "value")),
                       GTK_WIDGET(gtk_builder_get_object(builder, "reset"))};
    GtkWidget *scale = GTK_WIDGET(slider->scale);
    g_object_set(gtk_builder_get_object(builder, "title"), "label", _(axis->title), "tooltip-text",
                 _(axis->tip), nullptr);
    gtk_widget_set_tooltip_text(slider->reset, _(axis->reset_name));
    gtk_accessible_update_property(GTK_ACCESSIBLE(slider->reset), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(axis->reset_name), -1);
    gtk_range_set_range(slider->scale, get_value(GW_MIN_ADJUSTMENT, axis),
                        get_value(GW_MAX_ADJUSTMENT, axis));
    gtk_range_set_increments(slider->scale, axis->step, 10 * axis->step);
    ignore_wheel(scale);
    gw_trial_watch_gestures(self->trial, scale);
    g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_moved), slider);
    g_signal_connect_swapped(slider->reset, "clicked", G_CALLBACK(on_reset), slider);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(builder, "slider")));
}

GtkWidget *gw_adjust_panel_new(GwDesk *desk)
{
    GwAdjustPanel *self =
        g_object_new(GW_TYPE_ADJUST_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);
    self->trial = gw_trial_for_desk(desk);
    for (gsize i = 0; i < G_N_ELEMENTS(axes); i++)
        add_slider(self, &self->sliders[i], &axes[i]);
    g_signal_connect_object(self->trial, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void gw_adjust_panel_finalize(GObject *object)
{
    g_object_unref(GW_ADJUST_PANEL(object)->trial);
    G_OBJECT_CLASS(gw_adjust_panel_parent_class)->finalize(object);
}

static void gw_adjust_panel_class_init(GwAdjustPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_adjust_panel_finalize;
}

static void gw_adjust_panel_init(GwAdjustPanel *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "adjust-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
}
