#include "specimen-row.h"

#include "proof.h"

#include <glib/gi18n.h>

struct _GwSpecimenRow {
    GtkListBoxRow parent_instance;
    GtkBox *box;
    GwProof *proof;
    GtkLabel *title, *subtitle;
};

G_DEFINE_FINAL_TYPE(GwSpecimenRow, gw_specimen_row, GTK_TYPE_LIST_BOX_ROW)

static char *describe_time(gint64 time)
{
    g_autoptr(GDateTime) then = g_date_time_new_from_unix_local(time);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    if (then == nullptr)
        return g_strdup("");
    bool is_today = g_date_time_get_year(then) == g_date_time_get_year(now) &&
                    g_date_time_get_day_of_year(then) == g_date_time_get_day_of_year(now);
    /* Translators: formats for g_date_time_format(), as in "Today, 14:05" and "3 May 2027". */
    return g_date_time_format(then, is_today ? _("Today, %R") : _("%-d %b %Y"));
}

GwSpecimenRow *gw_specimen_row_new(const char *title, const char *remark, gint64 time)
{
    GwSpecimenRow *self = g_object_new(GW_TYPE_SPECIMEN_ROW, nullptr);
    g_autofree char *date = describe_time(time);
    g_autofree char *subtitle =
        remark != nullptr ? g_strjoin(" · ", remark, date, nullptr) : g_strdup(date);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->subtitle, subtitle);
    return self;
}

void gw_specimen_row_show(GwSpecimenRow *self, const GPtrArray *glyphs)
{
    gw_proof_set_glyphs(self->proof, glyphs);
}

void gw_specimen_row_add_button(GwSpecimenRow *self, const char *icon, const char *tooltip,
                                const char *action, GVariant *target)
{
    gtk_box_append(self->box, gw_row_button_new(icon, tooltip, action, target));
}

GtkWidget *gw_row_button_new(const char *icon, const char *tooltip, const char *action,
                             GVariant *target)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                     "has-frame", false, "valign", GTK_ALIGN_CENTER,
                                     "action-target", target, "action-name", action, nullptr);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                   -1);
    return button;
}

void gw_list_box_empty(GtkListBox *list)
{
    GtkListBoxRow *row = nullptr;
    while ((row = gtk_list_box_get_row_at_index(list, 0)) != nullptr)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void gw_specimen_row_class_init(GwSpecimenRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_PROOF);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/specimen-row.ui");
    gtk_widget_class_bind_template_child(widget, GwSpecimenRow, box);
    gtk_widget_class_bind_template_child(widget, GwSpecimenRow, proof);
    gtk_widget_class_bind_template_child(widget, GwSpecimenRow, title);
    gtk_widget_class_bind_template_child(widget, GwSpecimenRow, subtitle);
}

static void gw_specimen_row_init(GwSpecimenRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_proof_set_alignment(self->proof, 0);
}
