/* Which page is on show, the side panel, and what moves aside when the window is narrow. */
#include "window-private.h"

#include "preferences.h"
#include "project-tools.h"

#include <glib/gi18n.h>

static const char *choose_page(GwWindow *self)
{
    if (self->shows_candidates)
        return "candidates";
    if (gw_desk_get_set(self->desk) != nullptr)
        return "font";
    if (self->labour == GW_LABOUR_SET)
        return "studying";
    return self->has_settled ? "welcome" : "loading";
}

static bool is_on_page(GwWindow *self, const char *page)
{
    return g_str_equal(gtk_stack_get_visible_child_name(self->pages), page);
}

static void move_focus_into(GtkWidget *widget)
{
    if (!gtk_widget_grab_focus(widget))
        gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void focus_view(GwWindow *self)
{
    GtkWidget *view = adw_view_stack_get_visible_child(self->views);
    gtk_window_set_focus(GTK_WINDOW(self), nullptr);
    move_focus_into(adw_bin_get_child(ADW_IS_BIN(view) ? ADW_BIN(view) : self->sheet_slot));
}

static void place_keyword_bar(GwWindow *self, AdwBin *slot)
{
    GtkWidget *bar = GTK_WIDGET(self->keyword_bar), *parent = gtk_widget_get_parent(bar);
    if (parent != nullptr)
        adw_bin_set_child(ADW_BIN(parent), nullptr);
    adw_bin_set_child(slot, bar);
    gtk_widget_grab_focus(bar);
}

static void turn_to(GwWindow *self, const char *page)
{
    if (is_on_page(self, page))
        return;
    gtk_window_set_focus(GTK_WINDOW(self), nullptr);
    gtk_stack_set_visible_child_name(self->pages, page);
    if (is_on_page(self, "welcome"))
        place_keyword_bar(self, gw_welcome_get_keyword_slot(self->welcome));
    else if (is_on_page(self, "candidates"))
        place_keyword_bar(self, self->keyword_slot);
    else if (is_on_page(self, "font"))
        focus_view(self);
}

static void update_panel(GwWindow *self)
{
    bool is_narrow = gw_breakpoint_is_narrow(self->breakpoint);
    bool is_open = gtk_revealer_get_reveal_child(self->panel);
    int width = 0;
    if (is_open && !is_narrow)
        gtk_widget_measure(self->panel_box, GTK_ORIENTATION_HORIZONTAL, -1, nullptr, &width,
                           nullptr, nullptr);
    gtk_widget_set_margin_end(self->views_box, width);
    gtk_widget_set_visible(self->shield, is_open && is_narrow);
    gtk_widget_set_can_focus(self->views_box, !(is_open && is_narrow));
    g_simple_action_set_state(gw_window_find_action(self, "show-panel"),
                              g_variant_new_boolean(is_open));
}

static void show_panel(GwWindow *self, bool shows)
{
    gtk_revealer_set_reveal_child(self->panel, shows);
    update_panel(self);
}

void gw_window_update_layout(GwWindow *self)
{
    turn_to(self, choose_page(self));
    bool is_narrow = gw_breakpoint_is_narrow(self->breakpoint);
    bool has_font = is_on_page(self, "font");
    bool has_tools = has_font || self->shows_candidates ||
                     (self->state != nullptr && self->state->redo_name != nullptr);
    gtk_widget_set_visible(self->back_button,
                           self->shows_candidates && gw_desk_get_set(self->desk) != nullptr);
    gtk_widget_set_visible(GTK_WIDGET(self->top_tools), has_tools && !is_narrow);
    gtk_widget_set_visible(self->bottom_bar, has_tools && is_narrow);
    gtk_widget_set_visible(self->top_panel_button, has_font && !is_narrow);
    gtk_widget_set_visible(self->bottom_panel_button, has_font);
    gtk_widget_set_visible(GTK_WIDGET(self->export_button), has_font);
    gw_status_bar_set_context(self->status_bar, has_font, is_narrow);
    gw_window_enable(self, "view", has_font);
    gw_window_enable(self, "panel-page", has_font);
    gw_window_enable(self, "show-panel", has_font);
    gw_window_enable(self, "list-sets", has_font || self->shows_candidates);
}

static void adapt_to_width(GwWindow *self)
{
    bool is_narrow = gw_breakpoint_is_narrow(self->breakpoint);
    adw_button_content_set_label(self->add_content, is_narrow ? "" : _("_Add Letters"));
    adw_button_content_set_label(self->keywords_content, is_narrow ? "" : _("Keywords"));
    if (is_narrow)
        gtk_button_set_icon_name(self->export_button, "document-send-symbolic");
    else
        gtk_button_set_label(self->export_button, _("_Export…"));
    adw_view_switcher_set_policy(self->view_switcher, is_narrow ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                                : ADW_VIEW_SWITCHER_POLICY_WIDE);
    gw_welcome_set_narrow(self->welcome, is_narrow);
    gw_keyword_bar_set_narrow(self->keyword_bar, is_narrow);
    gw_audition_set_narrow(self->audition, is_narrow);
    show_panel(self, !is_narrow && !self->hides_panel);
    gw_window_update_layout(self);
}

bool gw_window_dismiss_panel(GwWindow *self)
{
    if (!gtk_widget_get_mapped(self->shield))
        return false;
    show_panel(self, false);
    focus_view(self);
    return true;
}

static void on_show_panel(GSimpleAction *, GVariant *state, gpointer data)
{
    GwWindow *self = data;
    bool shows = g_variant_get_boolean(state);
    if (!gw_breakpoint_is_narrow(self->breakpoint))
        self->hides_panel = !shows;
    show_panel(self, shows);
}

static void open_panel_page(GwWindow *self, const char *page)
{
    adw_view_stack_set_visible_child_name(self->panel_pages, page);
    show_panel(self, true);
}

static void on_panel_page(GSimpleAction *, GVariant *page, gpointer data)
{
    GwWindow *self = data;
    open_panel_page(self, g_variant_get_string(page, nullptr));
    gtk_window_set_focus(GTK_WINDOW(self), nullptr);
    move_focus_into(
        adw_bin_get_child(ADW_BIN(adw_view_stack_get_visible_child(self->panel_pages))));
}

static void on_inspect(GwWindow *self)
{
    open_panel_page(self, "glyph");
}

static void on_selected(GwWindow *self)
{
    adw_view_stack_set_visible_child_name(self->panel_pages,
                                          gw_desk_get_selected(self->desk) != 0 ? "glyph" : "font");
}

static void on_view(GSimpleAction *, GVariant *view, gpointer data)
{
    GwWindow *self = data;
    adw_view_stack_set_visible_child_name(self->views, g_variant_get_string(view, nullptr));
    if (!gw_window_dismiss_panel(self))
        focus_view(self);
}

static void on_list_sets(GSimpleAction *, GVariant *, gpointer data)
{
    GwWindow *self = data;
    AdwBin *slot = gw_breakpoint_is_narrow(self->breakpoint) ? self->bottom_tools : self->top_tools;
    gw_project_tools_list_sets(GW_PROJECT_TOOLS(adw_bin_get_child(slot)));
}

void gw_window_remember_shape(GwWindow *self)
{
    GwWindowShape shape = {.is_maximised = gtk_window_is_maximized(GTK_WINDOW(self)),
                           .hides_panel = self->hides_panel};
    gtk_window_get_default_size(GTK_WINDOW(self), &shape.width, &shape.height);
    gw_preferences_set_shape(&shape);
}

void gw_window_init_layout(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"view", on_view, "s"},
        {"panel-page", on_panel_page, "s"},
        {"show-panel", .state = "false", .change_state = on_show_panel},
        {"list-sets", on_list_sets},
    };
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
    GwWindowShape shape = gw_preferences_get_shape();
    gtk_window_set_default_size(GTK_WINDOW(self), shape.width, shape.height);
    if (shape.is_maximised)
        gtk_window_maximize(GTK_WINDOW(self));
    self->hides_panel = shape.hides_panel;

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(gw_window_dismiss_panel), self);
    gtk_widget_add_controller(self->shield, GTK_EVENT_CONTROLLER(click));
    g_signal_connect_swapped(self->breakpoint, "crossed", G_CALLBACK(adapt_to_width), self);
    g_signal_connect_object(self->desk, "inspect", G_CALLBACK(on_inspect), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->desk, "notify::selected", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
    on_selected(self);
    adapt_to_width(self);
}
