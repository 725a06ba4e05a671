/* Files and pictures that are dropped, pasted or picked. */
#include "window-private.h"

#include "dialogs.h"
#include "transfer.h"

#include <glib/gi18n.h>

static void make_way(GwWindow *self)
{
    if (self->is_auditioning)
        gw_window_stop_drawing(self);
}

void gw_window_take_files(GwWindow *self, const GSList *files)
{
    make_way(self);
    g_autofree char *name = g_file_get_basename(files->data);
    if (files->next == NULL && name != NULL && g_str_has_suffix(name, GW_PROJECT_ENDING))
        gw_window_open_project(GTK_WINDOW(self), files);
    else
        gw_worker_read(gw_window_request(self, TRUE), files);
}

static void on_transferred(GtkWindow *window, const GwTransferred *transferred)
{
    GwWindow *self = GW_WINDOW(window);
    if (self->worker == NULL)
        return;
    if (transferred->files != NULL) {
        gw_window_take_files(self, transferred->files);
    } else if (transferred->picture != NULL) {
        make_way(self);
        gw_worker_receive(gw_window_request(self, TRUE), _("Pasted picture"), transferred->picture);
    } else if (transferred->problem != NULL) {
        gw_show_problem(window, transferred->problem);
    } else {
        gw_window_show_notice(self, _("That is no picture, SVG or file"));
    }
}

/* GtkDropTarget would pass over a drop that cannot be read without a word. */
static gboolean on_drop(GwWindow *self, GdkDrop *drop)
{
    gtk_widget_unset_state_flags(GTK_WIDGET(self->toasts), GTK_STATE_FLAG_DROP_ACTIVE);
    gw_transfer_from_drop(GTK_WINDOW(self), drop, on_transferred);
    return TRUE;
}

static void on_pasted_in_entry(GtkWindow *window, const GwTransferred *transferred)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (transferred->files != NULL || transferred->picture != NULL || !GTK_IS_TEXT(focus))
        on_transferred(window, transferred);
    else
        gtk_widget_activate_action(focus, "clipboard.paste", NULL);
}

/* An entry nearly always has the focus, so it gets only what turns out to be ordinary text. */
static void on_paste(GSimpleAction *action, GVariant *may_be_text, gpointer self)
{
    gboolean is_for_entry =
        g_variant_get_boolean(may_be_text) && GTK_IS_TEXT(gtk_window_get_focus(self));
    gw_transfer_from_clipboard(self, is_for_entry,
                               is_for_entry ? on_pasted_in_entry : on_transferred);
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
    g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){"paste", on_paste, "b"}, 1,
                                    self);
    GtkDropTargetAsync *target =
        gtk_drop_target_async_new(gw_transfer_list_formats(), GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}
