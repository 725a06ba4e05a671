#include "set-list.h"

#include "desk-project.h"
#include "dialogs.h"
#include "set-title.h"
#include "specimen-row.h"
#include "thumbnail.h"

#include <glib/gi18n.h>

struct _GwSetList {
    GtkPopover parent_instance;
    GtkListBox *rows; /* in the order of the desk's sets */
    GwDesk *desk;
    GCancellable *loading; /* of the specimens for these rows */
    gint64 renamed;
};

G_DEFINE_FINAL_TYPE(GwSetList, gw_set_list, GTK_TYPE_POPOVER)

/* What a task is to do with a set. */
typedef struct {
    gint64 id;
    char *name;
    int row;
    GCancellable *loading;
} Order;

static void free_order(gpointer data)
{
    g_autofree Order *order = data;
    g_free(order->name);
    g_clear_object(&order->loading);
}

/* Takes the members of @order. */
static void run_order(GwSetList *self, GwTask task, Order order)
{
    task.owner = self;
    task.data = g_memdup2(&order, sizeof order);
    task.free_data = free_order;
    gw_desk_run(self->desk, &task);
}

static bool load_specimen(GwWork *work, gpointer order, GError **error)
{
    GPtrArray *glyphs = gw_project_load_specimen(work->project, ((Order *) order)->id, error);
    if (glyphs != nullptr)
        gw_work_report(work, glyphs, (GDestroyNotify) g_ptr_array_unref);
    return glyphs != nullptr;
}

static void on_specimen_loaded(gpointer owner, gpointer glyphs, gpointer data)
{
    const Order *order = data;
    if (!g_cancellable_is_cancelled(order->loading))
        gw_specimen_row_show(
            GW_SPECIMEN_ROW(gtk_list_box_get_row_at_index(GW_SET_LIST(owner)->rows, order->row)),
            glyphs);
}

static const char *remark_on(const GwGlyphSet *set)
{
    if (!set->is_complete)
        return _("Unfinished");
    return set->candidate != nullptr ? set->candidate->brief.keywords : nullptr;
}

static void add_row(GwSetList *self, const GwGlyphSet *set, int index)
{
    g_autofree char *title = gw_set_dup_title(set);
    GwSpecimenRow *row = gw_specimen_row_new(title, remark_on(set), set->created);
    gw_specimen_row_add_button(row, "document-edit-symbolic", _("Rename Glyph Set"), "sets.rename",
                               g_variant_new_int32(index));
    gw_specimen_row_add_button(row, "user-trash-symbolic", _("Delete Glyph Set"), "sets.delete",
                               g_variant_new_int32(index));
    gtk_list_box_append(self->rows, GTK_WIDGET(row));
    const GwGlyphSet *shown = gw_desk_get_set(self->desk);
    if (shown != nullptr && shown->id == set->id) {
        gtk_list_box_select_row(self->rows, GTK_LIST_BOX_ROW(row));
        gtk_widget_grab_focus(GTK_WIDGET(row));
    }
    run_order(self, (GwTask){load_specimen, on_specimen_loaded, .cancellable = self->loading},
              (Order){set->id, .row = index, .loading = g_object_ref(self->loading)});
}

static void fill(GwSetList *self)
{
    g_cancellable_cancel(self->loading);
    g_clear_object(&self->loading);
    self->loading = g_cancellable_new();
    gw_list_box_empty(self->rows);
    const GPtrArray *sets = gw_desk_get_sets(self->desk);
    for (guint i = 0; i < sets->len; i++)
        add_row(self, sets->pdata[i], (int) i);
}

static void on_sets_changed(GwSetList *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        fill(self);
}

/* Closes the list. A negative @index stands for the row with the focus; nullptr if there is none.
 */
static const GwGlyphSet *choose_set(GwSetList *self, int index)
{
    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self->rows));
    if (index < 0 && focus == nullptr)
        return nullptr;
    if (index < 0)
        index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(focus));
    gtk_popover_popdown(GTK_POPOVER(self));
    return gw_desk_get_sets(self->desk)->pdata[index];
}

static void on_row_activated(GwSetList *self, GtkListBoxRow *row)
{
    gw_desk_show_set(self->desk, choose_set(self, gtk_list_box_row_get_index(row))->id);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.back", nullptr);
}

static bool rename_set(GwWork *work, gpointer data, GError **error)
{
    const Order *order = data;
    return gw_project_name_set(work->project, order->id, order->name, error);
}

static void on_name_given(GtkWidget *widget, GtkWidget *entry)
{
    GwSetList *self = GW_SET_LIST(widget);
    run_order(
        self, (GwTask){rename_set, .undo_name = _("Rename Glyph Set")},
        (Order){self->renamed, g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))))});
}

static void on_rename(GtkWidget *widget, const char *, GVariant *index)
{
    const GwGlyphSet *set = choose_set(GW_SET_LIST(widget), g_variant_get_int32(index));
    if (set == nullptr)
        return;
    GW_SET_LIST(widget)->renamed = set->id;
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", set->name != nullptr ? set->name : "",
                                    "activates-default", true, nullptr);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"),
                                   -1);
    gw_ask_with_form(widget, &(GwQuestion){_("Rename Glyph Set"), .suggested = _("_Rename")}, entry,
                     on_name_given);
    gtk_widget_grab_focus(entry);
}

static bool delete_set(GwWork *work, gpointer order, GError **error)
{
    return gw_project_delete_set(work->project, ((Order *) order)->id, error);
}

static void on_deleted(gpointer owner, gpointer order, const GError *error)
{
    g_autofree char *text = g_strdup_printf(_("Deleted “%s”"), ((Order *) order)->name);
    if (error == nullptr)
        gw_desk_toast_with_button(GW_SET_LIST(owner)->desk, text, _("Undo"), "win.undo");
}

static void on_delete(GtkWidget *widget, const char *, GVariant *index)
{
    GwSetList *self = GW_SET_LIST(widget);
    const GwGlyphSet *set = choose_set(self, g_variant_get_int32(index));
    if (set == nullptr)
        return;
    if (!set->is_complete)
        gw_worker_stop_drawing(gw_desk_get_worker(self->desk));
    run_order(self, (GwTask){delete_set, .done = on_deleted, .undo_name = _("Delete Glyph Set")},
              (Order){set->id, gw_set_dup_title(set)});
}

GtkWidget *gw_set_list_new(GwDesk *desk)
{
    GwSetList *self = g_object_new(GW_TYPE_SET_LIST, nullptr);
    self->desk = desk;
    g_signal_connect_after(self, "show", G_CALLBACK(fill), nullptr);
    g_signal_connect_object(desk, "sets-changed", G_CALLBACK(on_sets_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void gw_set_list_dispose(GObject *object)
{
    g_cancellable_cancel(GW_SET_LIST(object)->loading);
    g_clear_object(&GW_SET_LIST(object)->loading);
    G_OBJECT_CLASS(gw_set_list_parent_class)->dispose(object);
}

static void gw_set_list_class_init(GwSetListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_set_list_dispose;
    gtk_widget_class_install_action(widget, "sets.rename", "i", on_rename);
    gtk_widget_class_install_action(widget, "sets.delete", "i", on_delete);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_F2, 0, "sets.rename", "i", -1);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "sets.delete", "i", -1);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/set-list.ui");
    gtk_widget_class_bind_template_child(widget, GwSetList, rows);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
    gtk_widget_class_bind_template_callback(widget, gtk_popover_popdown);
}

static void gw_set_list_init(GwSetList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
