#include "filter.h"

struct _GwFilter {
    AdwBin parent_instance;
    GtkMenuButton *button;
    GtkLabel *title;
    GtkListBox *list;
    GtkLabel *counts[GW_N_STATES];
    GwState state;
};

G_DEFINE_FINAL_TYPE(GwFilter, gw_filter, ADW_TYPE_BIN)

GwState gw_filter_get_state(GwFilter *self)
{
    return self->state;
}

static void show_state(GwFilter *self)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int) self->state);
    gtk_label_set_text(self->title, gw_state_get_title(self->state));
    gtk_list_box_select_row(self->list, row);
    if (gtk_widget_get_mapped(GTK_WIDGET(self->list)))
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

void gw_filter_set_state(GwFilter *self, GwState state)
{
    if (state == self->state)
        return;
    self->state = state;
    show_state(self);
    g_signal_emit_by_name(self, "changed");
}

void gw_filter_set_counts(GwFilter *self, const guint counts[GW_N_STATES])
{
    for (GwState state = 0; state < GW_N_STATES; state++) {
        g_autofree char *text = g_strdup_printf("%'u", counts[state]);
        gtk_label_set_label(self->counts[state], text);
    }
}

static void on_row_activated(GwFilter *self, GtkListBoxRow *row)
{
    gtk_menu_button_popdown(self->button);
    gw_filter_set_state(self, gtk_list_box_row_get_index(row));
}

static void add_row(GwFilter *self, GwState state)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 9, nullptr);
    gtk_box_append(box, gtk_image_new_from_icon_name(gw_state_get_icon(state)));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", gw_state_get_title(state), "xalign",
                                     0.0, "hexpand", true, nullptr));
    self->counts[state] = g_object_new(GTK_TYPE_LABEL, "margin-start", 15, "css-classes",
                                       (const char *[]){"dim-label", "numeric", nullptr}, nullptr);
    gtk_box_append(box, GTK_WIDGET(self->counts[state]));
    gtk_list_box_append(self->list, GTK_WIDGET(box));
}

static void gw_filter_class_init(GwFilterClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("changed", GW_TYPE_FILTER, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/filter.ui");
    gtk_widget_class_bind_template_child(widget, GwFilter, button);
    gtk_widget_class_bind_template_child(widget, GwFilter, title);
    gtk_widget_class_bind_template_child(widget, GwFilter, list);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
    gtk_widget_class_bind_template_callback(widget, show_state);
}

static void gw_filter_init(GwFilter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (GwState state = 0; state < GW_N_STATES; state++)
        add_row(self, state);
    show_state(self);
}
