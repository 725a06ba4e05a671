#include "project-tools.h"

#include "set-list.h"

#include <glib/gi18n.h>

struct _GwProjectTools {
    GtkBox parent_instance;
    GtkMenuButton *sets;
    GtkWidget *undo, *redo;
    GwDesk *desk;
};

G_DEFINE_FINAL_TYPE(GwProjectTools, gw_project_tools, GTK_TYPE_BOX)

static void on_sets_changed(GwProjectTools *self)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->sets), gw_desk_get_sets(self->desk)->len > 0);
}

GtkWidget *gw_project_tools_new(GwDesk *desk)
{
    GwProjectTools *self = g_object_new(GW_TYPE_PROJECT_TOOLS, nullptr);
    self->desk = desk;
    gtk_menu_button_set_popover(self->sets, gw_set_list_new(desk));
    g_signal_connect_object(desk, "sets-changed", G_CALLBACK(on_sets_changed), self,
                            G_CONNECT_SWAPPED);
    on_sets_changed(self);
    return GTK_WIDGET(self);
}

void gw_project_tools_list_sets(GwProjectTools *self)
{
    if (gtk_widget_get_sensitive(GTK_WIDGET(self->sets)))
        gtk_menu_button_popup(self->sets);
}

static void name_button(GtkWidget *button, const char *name)
{
    if (g_strcmp0(name, gtk_widget_get_tooltip_text(button)) == 0)
        return;
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void gw_project_tools_name_steps(GwProjectTools *self, const GwProjectState *state)
{
    /* Translators: %s names what the user did, such as "Lock Glyph". */
    g_autofree char *undo =
        state->undo_name != nullptr ? g_strdup_printf(_("Undo “%s”"), state->undo_name) : nullptr;
    /* Translators: %s names what the user did, such as "Lock Glyph". */
    g_autofree char *redo =
        state->redo_name != nullptr ? g_strdup_printf(_("Redo “%s”"), state->redo_name) : nullptr;
    name_button(self->undo, undo != nullptr ? undo : _("Undo"));
    name_button(self->redo, redo != nullptr ? redo : _("Redo"));
}

static void gw_project_tools_class_init(GwProjectToolsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/project-tools.ui");
    gtk_widget_class_bind_template_child(widget, GwProjectTools, sets);
    gtk_widget_class_bind_template_child(widget, GwProjectTools, undo);
    gtk_widget_class_bind_template_child(widget, GwProjectTools, redo);
}

static void gw_project_tools_init(GwProjectTools *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
