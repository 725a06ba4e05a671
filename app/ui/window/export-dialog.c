#include "export-dialog.h"

#include "dialogs.h"
#include "publish.h"
#include "sfnt-name.h"

#include <glib/gi18n.h>

struct _GwExportDialog {
    AdwWindow parent_instance;
    AdwComboRow *format;
    GtkSwitch *companions;
    GtkEditable *family, *designer, *copyright;
    GtkTextBuffer *licence;
    GtkWidget *notice_group, *install;
    GtkLabel *notices;
    char *first_family, *first_designer, *first_copyright, *first_licence;
    GwExportFunc accepted;
};

G_DEFINE_FINAL_TYPE(GwExportDialog, gw_export_dialog, ADW_TYPE_WINDOW)

static const char *if_changed(const char *text, const char *first)
{
    return g_str_equal(text, first) ? nullptr : text;
}

static bool check_names(GwExportNames names, GError **error)
{
    const char *credits[] = {names.designer, names.copyright, names.licence};
    for (gsize i = 0; i < G_N_ELEMENTS(credits); i++)
        if (credits[i] != nullptr && !gw_credit_check(credits[i], error))
            return false;
    return names.family == nullptr || gw_family_check(names.family, error);
}

static void on_export(GwExportDialog *self, GtkWidget *button)
{
    g_autofree char *licence = nullptr;
    g_object_get(self->licence, "text", &licence, nullptr);
    GwExportNames names = {
        if_changed(gtk_editable_get_text(self->family), self->first_family),
        if_changed(gtk_editable_get_text(self->designer), self->first_designer),
        if_changed(gtk_editable_get_text(self->copyright), self->first_copyright),
        if_changed(licence, self->first_licence),
    };
    g_autoptr(GError) error = nullptr;
    if (!check_names(names, &error)) {
        gw_show_problem(GTK_WINDOW(self), error->message);
        return;
    }
    GwExportChoice choice = {adw_combo_row_get_selected(self->format),
                             gtk_switch_get_active(self->companions) ? GW_WHOLE_FAMILY
                                                                     : GW_REGULAR_ONLY,
                             button == self->install};
    self->accepted(gtk_window_get_transient_for(GTK_WINDOW(self)), choice, names);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void show_notices(GwExportDialog *self, GStrv notices)
{
    g_autofree char *text = g_strjoinv("\n\n", notices);
    gtk_label_set_text(self->notices, text);
    gtk_widget_set_visible(self->notice_group, *notices != nullptr);
}

void gw_export_dialog_show(GtkWindow *parent, const GwGlyphSet *set, GStrv notices,
                           GwExportChoice choice, GwExportFunc accepted)
{
    GwExportDialog *self = g_object_new(GW_TYPE_EXPORT_DIALOG, "transient-for", parent, nullptr);
    self->accepted = accepted;
    self->first_family = g_strdup(set->family);
    self->first_designer = g_strdup(set->designer);
    self->first_copyright = g_strdup(set->copyright);
    self->first_licence = g_strdup(set->licence);
    adw_combo_row_set_selected(self->format, choice.format);
    gtk_switch_set_active(self->companions, choice.styles != GW_REGULAR_ONLY);
    gtk_editable_set_text(self->family, set->family);
    gtk_editable_set_text(self->designer, set->designer);
    gtk_editable_set_text(self->copyright, set->copyright);
    gtk_text_buffer_set_text(self->licence, set->licence, -1);
    show_notices(self, notices);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(g_str_equal(set->family, GW_DEFAULT_FAMILY)
                              ? GTK_WIDGET(self->family)
                              : gtk_window_get_default_widget(GTK_WINDOW(self)));
}

static void gw_export_dialog_finalize(GObject *object)
{
    g_free(GW_EXPORT_DIALOG(object)->first_family);
    g_free(GW_EXPORT_DIALOG(object)->first_designer);
    g_free(GW_EXPORT_DIALOG(object)->first_copyright);
    g_free(GW_EXPORT_DIALOG(object)->first_licence);
    G_OBJECT_CLASS(gw_export_dialog_parent_class)->finalize(object);
}

static void gw_export_dialog_class_init(GwExportDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_export_dialog_finalize;
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", nullptr);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/export-dialog.ui");
    gtk_widget_class_bind_template_child(widget, GwExportDialog, family);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, format);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, companions);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, designer);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, copyright);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, licence);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, notice_group);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, notices);
    gtk_widget_class_bind_template_child(widget, GwExportDialog, install);
    gtk_widget_class_bind_template_callback(widget, on_export);
}

static void gw_export_dialog_init(GwExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) titles = gtk_string_list_new(nullptr);
    for (GwFormat format = 0; format < GW_N_FORMATS; format++)
        gtk_string_list_append(titles, gw_format_get_title(format));
    adw_combo_row_set_model(self->format, G_LIST_MODEL(titles));
}
