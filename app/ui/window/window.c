/* Puts the window together. The other window-*.c files each give it one kind of behaviour. */
#include "window-private.h"

#include "adjust-panel.h"
#include "compare-view.h"
#include "font-page.h"
#include "inspector.h"
#include "project-tools.h"
#include "proof-line.h"
#include "proof-view.h"
#include "sheet.h"

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

void gw_window_add_actions(GwWindow *self, const GActionEntry *actions, gsize count)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, (int) count, self);
}

GSimpleAction *gw_window_find_action(GwWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void gw_window_enable(GwWindow *self, const char *action, bool is_enabled)
{
    g_simple_action_set_enabled(gw_window_find_action(self, action), is_enabled);
}

void gw_window_update(GwWindow *self)
{
    if (self->worker == nullptr)
        return;
    gw_window_update_layout(self);
    gw_window_update_document(self);
    gw_window_update_drawing(self);
    gw_window_update_waiting(self);
}

GwDesk *gw_window_get_desk(GwWindow *self)
{
    return self->desk;
}

/* The worker may need a moment to stop, so the window goes out of sight first. */
void gw_window_finish(GwWindow *self, bool discards)
{
    gw_window_end_review(self);
    gw_window_remember_shape(self);
    gtk_widget_set_visible(GTK_WIDGET(self), false);
    gdk_display_flush(gtk_widget_get_display(GTK_WIDGET(self)));
    if (discards)
        gw_worker_abandon(self->worker);
    self->worker = nullptr;
    gw_desk_close(self->desk);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean gw_window_close_request(GtkWindow *window)
{
    gw_window_leave(GW_WINDOW(window), GW_LEAVE_TO_CLOSE, nullptr);
    return true;
}

static void on_about(GSimpleAction *, GVariant *, gpointer self)
{
    gw_show_about(self);
}

static void on_shortcuts(GSimpleAction *, GVariant *, gpointer self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/shortcuts.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(window, self);
    gtk_window_present(window);
}

static void gw_window_dispose(GObject *object)
{
    GwWindow *self = GW_WINDOW(object);
    self->worker = nullptr;
    gw_desk_close(self->desk);
    g_clear_weak_pointer(&self->reply);
    g_clear_object(&self->keyword_bar);
    g_clear_object(&self->devices);
    G_OBJECT_CLASS(gw_window_parent_class)->dispose(object);
}

/* The desk outlasts the widgets that share it. */
static void gw_window_finalize(GObject *object)
{
    GwWindow *self = GW_WINDOW(object);
    g_object_unref(self->desk);
    g_clear_pointer(&self->state, gw_project_state_free);
    g_clear_object(&self->destination);
    g_clear_pointer(&self->abandoned, g_ptr_array_unref);
    g_clear_object(&self->offered_copy);
    g_ptr_array_unref(self->new_sources);
    g_ptr_array_unref(self->withdrawn);
    g_clear_pointer(&self->parent, gw_candidate_unref);
    g_free(self->first_characters);
    g_free(self->seeded_words);
    g_free(self->export_path);
    G_OBJECT_CLASS(gw_window_parent_class)->finalize(object);
}

static void gw_window_class_init(GwWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_window_dispose;
    G_OBJECT_CLASS(class)->finalize = gw_window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = gw_window_close_request;
    g_type_ensure(GW_TYPE_AUDITION);
    g_type_ensure(GW_TYPE_BREAKPOINT);
    g_type_ensure(GW_TYPE_WELCOME);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/window.ui");
    gtk_widget_class_bind_template_child(widget, GwWindow, breakpoint);
    gtk_widget_class_bind_template_child(widget, GwWindow, title);
    gtk_widget_class_bind_template_child(widget, GwWindow, add_content);
    gtk_widget_class_bind_template_child(widget, GwWindow, keywords_content);
    gtk_widget_class_bind_template_child(widget, GwWindow, export_button);
    gtk_widget_class_bind_template_child(widget, GwWindow, top_tools);
    gtk_widget_class_bind_template_child(widget, GwWindow, bottom_tools);
    gtk_widget_class_bind_template_child(widget, GwWindow, bottom_bar);
    gtk_widget_class_bind_template_child(widget, GwWindow, top_panel_button);
    gtk_widget_class_bind_template_child(widget, GwWindow, bottom_panel_button);
    gtk_widget_class_bind_template_child(widget, GwWindow, back_button);
    gtk_widget_class_bind_template_child(widget, GwWindow, views_box);
    gtk_widget_class_bind_template_child(widget, GwWindow, shield);
    gtk_widget_class_bind_template_child(widget, GwWindow, panel_box);
    gtk_widget_class_bind_template_child(widget, GwWindow, toasts);
    gtk_widget_class_bind_template_child(widget, GwWindow, pages);
    gtk_widget_class_bind_template_child(widget, GwWindow, welcome);
    gtk_widget_class_bind_template_child(widget, GwWindow, audition);
    gtk_widget_class_bind_template_child(widget, GwWindow, keyword_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, line_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, sheet_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, proof_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, compare_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, inspector_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, font_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, status_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, view_switcher);
    gtk_widget_class_bind_template_child(widget, GwWindow, views);
    gtk_widget_class_bind_template_child(widget, GwWindow, panel_pages);
    gtk_widget_class_bind_template_child(widget, GwWindow, panel);
    gtk_widget_class_bind_template_child(widget, GwWindow, waiting_row);
    gtk_widget_class_bind_template_child(widget, GwWindow, waiting_label);
    gtk_widget_class_bind_template_child(widget, GwWindow, device_menu);
}

static void fill_slots(GwWindow *self)
{
    GwDesk *desk = self->desk;
    self->keyword_bar = g_object_ref_sink(g_object_new(GW_TYPE_KEYWORD_BAR, nullptr));
    self->status_bar = gw_status_bar_new(desk, self->devices);
    adw_bin_set_child(self->status_slot, GTK_WIDGET(self->status_bar));
    adw_bin_set_child(self->top_tools, gw_project_tools_new(desk));
    adw_bin_set_child(self->bottom_tools, gw_project_tools_new(desk));
    adw_bin_set_child(self->line_slot, gw_proof_line_new(desk));
    adw_bin_set_child(self->sheet_slot, gw_sheet_new(desk));
    adw_bin_set_child(self->proof_slot, gw_proof_view_new(desk));
    adw_bin_set_child(self->compare_slot, gw_compare_view_new(desk));
    adw_bin_set_child(self->inspector_slot, gw_inspector_new(desk));
    adw_bin_set_child(self->font_slot, gw_font_page_new(desk, gw_adjust_panel_new(desk)));
}

static void gw_window_init(GwWindow *self)
{
    static const GActionEntry actions[] = {{"about", on_about}, {"shortcuts", on_shortcuts}};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->desk = gw_desk_new();
    self->worker = gw_desk_get_worker(self->desk);
    self->devices = gw_devices_new(self->device_menu);
    g_action_map_add_action(G_ACTION_MAP(self), gw_devices_get_action(self->devices));
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
    fill_slots(self);
    gw_window_init_news(self);
    gw_window_init_document(self);
    gw_window_init_welcome(self);
    gw_window_init_review(self);
    gw_window_init_drawing(self);
    gw_window_init_candidates(self);
    gw_window_init_export(self);
    gw_window_accept_drops(self);
    gw_window_init_layout(self);
    gw_worker_open(self->worker, nullptr, false);
    gw_window_update(self);
}

GwWindow *gw_window_new(GtkApplication *application)
{
    return g_object_new(GW_TYPE_WINDOW, "application", application, nullptr);
}
