#include "status-bar.h"

#include "set-title.h"

#include <glib/gi18n.h>

struct _GwStatusBar {
    GtkBox parent_instance;
    GtkLabel *status, *device_name;
    GtkProgressBar *progress;
    GtkWidget *cancel, *finish;
    GtkMenuButton *device;
    GwDesk *desk;
    char *activity;
    bool shows_set, is_narrow;
};

G_DEFINE_FINAL_TYPE(GwStatusBar, gw_status_bar, GTK_TYPE_BOX)

static char *describe_set(const GwGlyphSet *set)
{
    g_autofree char *title = gw_set_dup_title(set);
    guint count = set->glyphs->len;
    /* Translators: %s is the name of a glyph set. */
    return g_strdup_printf(set->is_complete ? ngettext("%s has %u glyph", "%s has %u glyphs", count)
                                            : ngettext("%s is unfinished, with %u glyph",
                                                       "%s is unfinished, with %u glyphs", count),
                           title, count);
}

static void update(GwStatusBar *self)
{
    const GwGlyphSet *set = self->shows_set ? gw_desk_get_set(self->desk) : nullptr;
    bool is_busy = self->activity != nullptr;
    bool can_finish = !is_busy && set != nullptr && !set->is_complete;
    g_autofree char *text =
        is_busy || set == nullptr ? g_strdup(is_busy ? self->activity : "") : describe_set(set);
    if (!g_str_equal(text, gtk_label_get_text(self->status)))
        gtk_label_set_text(self->status, text);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), is_busy);
    gtk_widget_set_visible(self->cancel, is_busy);
    gtk_widget_set_visible(self->finish, can_finish);
    gtk_widget_set_visible(GTK_WIDGET(self->device), !self->is_narrow);
    gtk_widget_set_visible(GTK_WIDGET(self), !self->is_narrow || is_busy || can_finish);
}

void gw_status_bar_show_activity(GwStatusBar *self, const char *activity)
{
    g_free(self->activity);
    self->activity = g_strdup(activity);
    gtk_progress_bar_set_fraction(self->progress, 0);
    update(self);
}

void gw_status_bar_show_progress(GwStatusBar *self, double fraction)
{
    gtk_progress_bar_set_fraction(self->progress, fraction);
}

void gw_status_bar_set_context(GwStatusBar *self, bool shows_set, bool is_narrow)
{
    self->shows_set = shows_set;
    self->is_narrow = is_narrow;
    update(self);
}

static void on_device_changed(GwStatusBar *self, GwDevices *devices)
{
    g_autofree char *name = gw_devices_describe(devices);
    gtk_label_set_text(self->device_name, name);
}

GwStatusBar *gw_status_bar_new(GwDesk *desk, GwDevices *devices)
{
    GwStatusBar *self = g_object_new(GW_TYPE_STATUS_BAR, nullptr);
    self->desk = desk;
    gtk_menu_button_set_menu_model(self->device, gw_devices_get_menu(devices));
    g_signal_connect_object(devices, "changed", G_CALLBACK(on_device_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void gw_status_bar_finalize(GObject *object)
{
    g_free(GW_STATUS_BAR(object)->activity);
    G_OBJECT_CLASS(gw_status_bar_parent_class)->finalize(object);
}

static void gw_status_bar_class_init(GwStatusBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_status_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/status-bar.ui");
    gtk_widget_class_bind_template_child(widget, GwStatusBar, status);
    gtk_widget_class_bind_template_child(widget, GwStatusBar, device_name);
    gtk_widget_class_bind_template_child(widget, GwStatusBar, progress);
    gtk_widget_class_bind_template_child(widget, GwStatusBar, cancel);
    gtk_widget_class_bind_template_child(widget, GwStatusBar, finish);
    gtk_widget_class_bind_template_child(widget, GwStatusBar, device);
}

static void gw_status_bar_init(GwStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
