#include "welcome.h"

#include "recent.h"
#include "specimen-row.h"

#include <glib/gi18n.h>

struct _GwWelcome {
    AdwBin parent_instance;
    AdwBin *keyword_slot;
    GtkOrientable *examples;
    GtkWidget *icon, *projects_group;
    GtkListBox *projects;
};

G_DEFINE_FINAL_TYPE(GwWelcome, gw_welcome, ADW_TYPE_BIN)

AdwBin *gw_welcome_get_keyword_slot(GwWelcome *self)
{
    return self->keyword_slot;
}

void gw_welcome_set_narrow(GwWelcome *self, bool is_narrow)
{
    gtk_orientable_set_orientation(self->examples, is_narrow ? GTK_ORIENTATION_VERTICAL
                                                             : GTK_ORIENTATION_HORIZONTAL);
}

static void add_project(GwWelcome *self, const GwRecent *project)
{
    bool is_unsaved = project->copy != nullptr;
    const char *path = is_unsaved ? project->copy : project->path;
    GwSpecimenRow *row =
        gw_specimen_row_new(project->name, is_unsaved ? _("Unsaved work") : nullptr, project->time);
    gw_specimen_row_show(row, project->specimen);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "^ay", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row),
                                   is_unsaved ? "win.recover" : "win.open-recent");
    if (is_unsaved) {
        gw_specimen_row_add_button(row, "user-trash-symbolic", _("Discard Unsaved Work"),
                                   "win.discard-copy", g_variant_new_bytestring(path));
    } else {
        g_autofree char *place = g_filename_display_name(path);
        gtk_widget_set_tooltip_text(GTK_WIDGET(row), place);
        gw_specimen_row_add_button(row, "window-close-symbolic", _("Remove from the List"),
                                   "win.forget-recent", g_variant_new_bytestring(path));
    }
    gtk_list_box_append(self->projects, GTK_WIDGET(row));
}

void gw_welcome_show_projects(GwWelcome *self, const GPtrArray *abandoned, const GPtrArray *recent)
{
    gw_list_box_empty(self->projects);
    for (guint i = 0; i < abandoned->len; i++)
        add_project(self, abandoned->pdata[i]);
    for (guint i = 0; i < recent->len; i++)
        add_project(self, recent->pdata[i]);
    /* Somebody who has been here before needs their projects more than the icon. */
    bool has_projects = abandoned->len + recent->len > 0;
    gtk_widget_set_visible(self->projects_group, has_projects);
    gtk_widget_set_visible(self->icon, !has_projects);
}

static void gw_welcome_class_init(GwWelcomeClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/welcome.ui");
    gtk_widget_class_bind_template_child(widget, GwWelcome, keyword_slot);
    gtk_widget_class_bind_template_child(widget, GwWelcome, examples);
    gtk_widget_class_bind_template_child(widget, GwWelcome, icon);
    gtk_widget_class_bind_template_child(widget, GwWelcome, projects_group);
    gtk_widget_class_bind_template_child(widget, GwWelcome, projects);
}

static void gw_welcome_init(GwWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
