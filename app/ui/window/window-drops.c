/* Files and pictures that are dropped, pasted or picked. */
#include "window-private.h"

#include "canvas.h"
#include "glyph-import.h"
#include "transfer.h"

#include <glib/gi18n.h>

static void make_way(GwWindow *self)
{
    if (self->labour == GW_LABOUR_CANDIDATES)
        gw_worker_stop_drawing(self->worker);
}

static void read_references(GtkWidget *window, const GSList *files)
{
    GwWindow *self = GW_WINDOW(window);
    if (self->worker != nullptr)
        gw_worker_read(self->worker, files);
}

void gw_window_take_files(GwWindow *self, const GSList *files)
{
    make_way(self);
    g_autofree char *name = g_file_get_basename(files->data);
    if (files->next == nullptr && name != nullptr && g_str_has_suffix(name, GW_PROJECT_ENDING))
        gw_window_leave(self, GW_LEAVE_TO_OPEN, files->data);
    else
        gw_take_back_glyphs(self->desk, GTK_WIDGET(self), files, read_references);
}

static void on_transferred(GtkWindow *window, const GwTransferred *transferred)
{
    GwWindow *self = GW_WINDOW(window);
    if (self->worker == nullptr)
        return;
    if (transferred->files != nullptr) {
        gw_window_take_files(self, transferred->files);
    } else if (transferred->picture != nullptr) {
        make_way(self);
        g_autoptr(GwSource) source =
            gw_source_new(_("Pasted picture"), nullptr, transferred->picture);
        gw_worker_receive(self->worker, source);
    } else if (transferred->problem != nullptr) {
        gw_show_problem(window, transferred->problem);
    } else {
        gw_desk_toast(self->desk, _("Only pictures, SVGs and files can be added"));
    }
}

/* GTK lets drops past a modal dialog. Only the review can take more while it is open. */
static bool awaits_answer(GwWindow *self)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *item = windows; item != nullptr; item = item->next)
        if (item->data != self->review && gtk_window_get_modal(item->data) &&
            gtk_widget_get_visible(item->data))
            return true;
    return false;
}

static gboolean hold_drags_off(GwWindow *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    return (type == GDK_DRAG_MOTION || type == GDK_DROP_START) && awaits_answer(self);
}

/* A glyph that is dragged out and let go again is no new reference. */
static gboolean on_accept(GwWindow *, GdkDrop *drop)
{
    g_autoptr(GdkContentFormats) formats = gw_transfer_list_formats();
    return gdk_drop_get_drag(drop) == nullptr &&
           gdk_content_formats_match(formats, gdk_drop_get_formats(drop));
}

/* GtkDropTarget would pass over a drop that cannot be read without a word. */
static gboolean on_drop(GwWindow *self, GdkDrop *drop)
{
    gtk_widget_unset_state_flags(GTK_WIDGET(self->toasts), GTK_STATE_FLAG_DROP_ACTIVE);
    gw_transfer_from_drop(GTK_WINDOW(self), drop, on_transferred);
    return true;
}

static bool takes_text(GtkWidget *widget)
{
    return GTK_IS_TEXT(widget) || GTK_IS_TEXT_VIEW(widget) ||
           (widget != nullptr && gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) ==
                                     GTK_ACCESSIBLE_ROLE_TEXT_BOX);
}

static void on_pasted_in_entry(GtkWindow *window, const GwTransferred *transferred)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (transferred->files != nullptr || transferred->picture != nullptr || !takes_text(focus))
        on_transferred(window, transferred);
    else
        gtk_widget_activate_action(focus, "clipboard.paste", nullptr);
}

/* An entry nearly always has the focus, so it gets only what turns out to be ordinary text. */
static void on_paste(GSimpleAction *, GVariant *may_be_text, gpointer self)
{
    GtkWidget *focus = gtk_window_get_focus(self);
    if (g_variant_get_boolean(may_be_text) && GW_IS_CANVAS(focus)) {
        gtk_widget_activate_action(focus, "glyph.paste", nullptr);
        return;
    }
    bool is_for_entry = g_variant_get_boolean(may_be_text) && takes_text(focus);
    gw_transfer_from_clipboard(self, is_for_entry,
                               is_for_entry ? on_pasted_in_entry : on_transferred);
}

/* An entry would take files that are dropped on it for text. */
static void remove_drop_targets(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = g_list_model_get_n_items(controllers); i-- > 0;) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller) && takes_text(widget))
            gtk_widget_remove_controller(widget, GTK_EVENT_CONTROLLER(controller));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != nullptr;
         child = gtk_widget_get_next_sibling(child))
        remove_drop_targets(child);
}

/* Newer GTK sends a modal dialog the drags over its parent, without saying that they have entered.
 * The drop target that GTK gives each window then logs a critical at every move. */
static void on_toplevels_changed(GListModel *toplevels, guint position, guint, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(toplevels, i);
        g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(window);
        for (guint k = g_list_model_get_n_items(controllers); k-- > 0;) {
            g_autoptr(GObject) controller = g_list_model_get_item(controllers, k);
            if (GTK_IS_DROP_TARGET_ASYNC(controller))
                gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                           GTK_PHASE_NONE);
        }
    }
}

static void on_files_chosen(GtkWidget *self, const GSList *files)
{
    gw_window_take_files(GW_WINDOW(self), files);
}

static void on_add(GSimpleAction *, GVariant *, gpointer self)
{
    gw_choose_files(self, GW_CHOOSE_REFERENCES, nullptr, on_files_chosen);
}

static void on_add_folder(GSimpleAction *, GVariant *, gpointer self)
{
    gw_choose_files(self, GW_CHOOSE_REFERENCE_FOLDER, nullptr, on_files_chosen);
}

void gw_window_accept_drops(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"add", on_add}, {"add-folder", on_add_folder}, {"paste", on_paste, "b"}};
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
    remove_drop_targets(GTK_WIDGET(self->toasts));
    remove_drop_targets(GTK_WIDGET(self->keyword_bar));
    GtkDropTargetAsync *target =
        gtk_drop_target_async_new(gw_transfer_list_formats(), GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "accept", G_CALLBACK(on_accept), self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));

    GtkEventController *guard = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(guard, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(guard, "event", G_CALLBACK(hold_drags_off), self);
    gtk_widget_add_controller(GTK_WIDGET(self), guard);
    g_signal_connect_object(gtk_window_get_toplevels(), "items-changed",
                            G_CALLBACK(on_toplevels_changed), self, 0);
}
