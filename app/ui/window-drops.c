/* Files that arrive in the window. */
#include "window-private.h"

#include "dialogs.h"

#include <glib/gi18n.h>

void gw_window_take_files(GwWindow *self, const GSList *files)
{
    if (self->variations != NULL)
        gtk_window_close(GTK_WINDOW(self->variations));
    if (self->is_auditioning)
        gw_window_stop_drawing(self);
    g_autofree char *name = g_file_get_basename(files->data);
    if (files->next == NULL && name != NULL && g_str_has_suffix(name, GW_PROJECT_ENDING))
        gw_window_open_project(GTK_WINDOW(self), files);
    else
        gw_worker_read(gw_window_request(self, TRUE), files);
}

static void on_drop_read(GObject *drop, GAsyncResult *result, gpointer data)
{
    g_autoptr(GwWindow) self = data;
    const GValue *value = gdk_drop_read_value_finish(GDK_DROP(drop), result, NULL);
    const GSList *files = value != NULL ? g_value_get_boxed(value) : NULL;
    gdk_drop_finish(GDK_DROP(drop), files != NULL ? GDK_ACTION_COPY : 0);
    if (self->worker == NULL)
        return;
    if (files != NULL)
        gw_window_take_files(self, files);
    else
        gw_show_problem(GTK_WINDOW(self),
                        _("The dropped files could not be received. Use Add Letters instead."));
}

/* GtkDropTarget would pass over a drop that cannot be read without a word. */
static gboolean on_drop(GwWindow *self, GdkDrop *drop)
{
    gtk_widget_unset_state_flags(GTK_WIDGET(self->toasts), GTK_STATE_FLAG_DROP_ACTIVE);
    gdk_drop_read_value_async(drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, on_drop_read,
                              g_object_ref(self));
    return TRUE;
}

/* An entry would take files that are dropped on it for text. */
static void remove_drop_targets(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = g_list_model_get_n_items(controllers); i-- > 0;) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            gtk_widget_remove_controller(widget, GTK_EVENT_CONTROLLER(controller));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        remove_drop_targets(child);
}

void gw_window_accept_drops(GwWindow *self)
{
    remove_drop_targets(GTK_WIDGET(self->toasts));
    GdkContentFormats *formats = gdk_content_formats_union_deserialize_mime_types(
        gdk_content_formats_new_for_gtype(GDK_TYPE_FILE_LIST));
    GtkDropTargetAsync *target = gtk_drop_target_async_new(formats, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}
