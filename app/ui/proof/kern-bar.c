#include "kern-bar.h"

#include "proof-paint.h"

#include <glib/gi18n.h>

struct _GwKernBar {
    GtkBox parent_instance;
    GtkLabel *label;
    GtkSpinButton *number;
    GtkWidget *reset;
    GtkMenuButton *pairs;
    GtkListBox *list;
    GwTrial *trial;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(GwKernBar, gw_kern_bar, GTK_TYPE_BOX)

static guint pair_activated_signal;

static char *name_pair(GwPair pair)
{
    GString *name = g_string_new(nullptr);
    g_string_append_unichar(name, g_unichar_isspace(pair.first) ? U'␣' : pair.first);
    g_string_append_unichar(name, g_unichar_isspace(pair.second) ? U'␣' : pair.second);
    return g_string_free(name, false);
}

static void update(GwKernBar *self)
{
    const GwEdits *edits = gw_trial_get_edits(self->trial);
    GwPair pair = gw_trial_get_pair(self->trial);
    bool can_kern = gw_trial_can_kern(self->trial);
    g_autofree char *name = name_pair(pair);
    /* Translators: %s is two letters, such as AV. */
    g_autofree char *title = g_strdup_printf(_("Kerning of “%s”"), name);
    gtk_label_set_text(self->label, can_kern ? title : _("Click between two letters to kern them"));

    self->is_updating = true;
    int limit = gw_trial_get_kerning_limit(self->trial);
    gtk_spin_button_set_range(self->number, -limit, limit);
    int value = can_kern ? gw_trial_get_kerning(self->trial, pair) : 0;
    if (value != gtk_spin_button_get_value_as_int(self->number))
        gtk_spin_button_set_value(self->number, value);
    self->is_updating = false;

    gtk_widget_set_sensitive(GTK_WIDGET(self->number), can_kern);
    gtk_widget_set_sensitive(self->reset,
                             can_kern && gw_edits_find_pair(edits, pair.first, pair.second));
    gtk_widget_set_sensitive(GTK_WIDGET(self->pairs), edits != nullptr && edits->pairs->len > 0);
}

static void on_number_changed(GwKernBar *self)
{
    if (!self->is_updating)
        gw_trial_kern(self->trial, gtk_spin_button_get_value_as_int(self->number));
}

static void reset_pair(GwKernBar *self)
{
    gw_trial_reset_pair(self->trial, gw_trial_get_pair(self->trial));
}

static GtkWidget *make_row(GwKernBar *self, GwPair pair)
{
    g_autofree char *name = name_pair(pair);
    g_autofree char *value = gw_format_signed(gw_trial_get_kerning(self->trial, pair));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 24);
    GtkWidget *number = gtk_label_new(value);
    gtk_widget_add_css_class(number, "numeric");
    gtk_widget_add_css_class(number, "dim-label");
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                              "hexpand", true, nullptr));
    gtk_box_append(GTK_BOX(box), number);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, nullptr);
    g_object_set_data_full(G_OBJECT(row), "pair", g_memdup2(&pair, sizeof pair), g_free);
    return row;
}

static void fill_list(GwKernBar *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0)) != nullptr;)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    const GArray *pairs = gw_trial_get_edits(self->trial)->pairs;
    for (guint i = 0; i < pairs->len; i++) {
        const GwPairEdit *edit = &g_array_index(pairs, GwPairEdit, i);
        gtk_list_box_append(self->list, make_row(self, (GwPair){edit->first, edit->second}));
    }
}

static void on_row_activated(GwKernBar *self, GtkListBoxRow *row)
{
    const GwPair *pair = g_object_get_data(G_OBJECT(row), "pair");
    gtk_menu_button_popdown(self->pairs);
    g_signal_emit(self, pair_activated_signal, 0, pair->first, pair->second);
}

GtkWidget *gw_kern_bar_new(GwTrial *trial)
{
    GwKernBar *self = g_object_new(GW_TYPE_KERN_BAR, nullptr);
    self->trial = g_object_ref(trial);
    gw_trial_watch_gestures(trial, GTK_WIDGET(self->number));
    g_signal_connect_object(trial, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void gw_kern_bar_finalize(GObject *object)
{
    g_object_unref(GW_KERN_BAR(object)->trial);
    G_OBJECT_CLASS(gw_kern_bar_parent_class)->finalize(object);
}

static void gw_kern_bar_class_init(GwKernBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_kern_bar_finalize;
    pair_activated_signal =
        g_signal_new("pair-activated", GW_TYPE_KERN_BAR, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                     nullptr, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/kern-bar.ui");
    gtk_widget_class_bind_template_child(widget, GwKernBar, label);
    gtk_widget_class_bind_template_child(widget, GwKernBar, number);
    gtk_widget_class_bind_template_child(widget, GwKernBar, reset);
    gtk_widget_class_bind_template_child(widget, GwKernBar, pairs);
    gtk_widget_class_bind_template_child(widget, GwKernBar, list);
    gtk_widget_class_bind_template_callback(widget, on_number_changed);
    gtk_widget_class_bind_template_callback(widget, reset_pair);
    gtk_widget_class_bind_template_callback(widget, fill_list);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void gw_kern_bar_init(GwKernBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Or Ctrl+Z would take back the digits, and leave the kerning. */
    gtk_editable_set_enable_undo(GTK_EDITABLE(self->number), false);
}
