/* The sheet's actions, and the glyph actions that work on its selection. */
#include "sheet-private.h"

static void on_search(GtkWidget *widget, const char *, GVariant *)
{
    GwSheet *self = GW_SHEET(widget);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(self->search, 0, -1);
}

static void on_show_all(GtkWidget *widget, const char *, GVariant *)
{
    gw_sheet_show_all(GW_SHEET(widget));
    gtk_widget_grab_focus(widget);
}

static void on_add_missing(GtkWidget *widget, const char *, GVariant *)
{
    GwSheet *self = GW_SHEET(widget);
    gw_desk_add_characters(self->desk, self->missing);
    gw_filter_set_state(self->filter, GW_STATE_ANY);
    gtk_widget_grab_focus(widget);
}

static void on_zoom(GtkWidget *widget, const char *name, GVariant *)
{
    GwGrid *grid = GW_SHEET(widget)->grid;
    if (g_str_equal(name, "sheet.zoom-reset"))
        gtk_adjustment_set_value(gw_grid_get_zoom(grid), 0);
    else
        gw_grid_zoom_by(grid, g_str_equal(name, "sheet.zoom-in") ? 1 : -1);
}

static void on_zoomed(GtkWidget *self, GtkAdjustment *zoom)
{
    double value = gtk_adjustment_get_value(zoom);
    gtk_widget_action_set_enabled(self, "sheet.zoom-in", value < gtk_adjustment_get_upper(zoom));
    gtk_widget_action_set_enabled(self, "sheet.zoom-out", value > gtk_adjustment_get_lower(zoom));
}

static bool is_doubtful(gunichar character, gpointer desk)
{
    return gw_state_holds(GW_STATE_DOUBTFUL, gw_desk_get_glyph(desk, character));
}

static void on_step_to_doubt(GtkWidget *widget, const char *, GVariant *step)
{
    GwSheet *self = GW_SHEET(widget);
    int from = gw_listing_find(self->all, gw_desk_get_selected(self->desk));
    int found =
        gw_listing_seek(self->all, from, g_variant_get_int32(step), is_doubtful, self->desk);
    if (found == GW_NOWHERE)
        return;
    gw_desk_reveal(self->desk, gw_listing_get(self->all, found));
    gtk_widget_grab_focus(widget);
}

void gw_sheet_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "sheet.search", nullptr, on_search);
    gtk_widget_class_install_action(class, "sheet.show-all", nullptr, on_show_all);
    gtk_widget_class_install_action(class, "sheet.add-missing", nullptr, on_add_missing);
    gtk_widget_class_install_action(class, "sheet.zoom-in", nullptr, on_zoom);
    gtk_widget_class_install_action(class, "sheet.zoom-out", nullptr, on_zoom);
    gtk_widget_class_install_action(class, "sheet.zoom-reset", nullptr, on_zoom);
    gtk_widget_class_install_action(class, "sheet.step-to-doubt", "i", on_step_to_doubt);
}

static void on_selection_changed(GwSheet *self)
{
    g_autoptr(GArray) selected = gw_grid_list_selected(self->grid);
    gw_glyph_actions_set_characters(self->actions, (gunichar *) selected->data, selected->len);
}

static void on_menu_requested(GwSheet *self, const GdkRectangle *area)
{
    double x = 0, y = 0;
    gtk_widget_translate_coordinates(GTK_WIDGET(self->grid), GTK_WIDGET(self), area->x, area->y, &x,
                                     &y);
    gtk_popover_set_pointing_to(self->menu,
                                &(GdkRectangle){(int) x, (int) y, area->width, area->height});
    gtk_popover_popup(self->menu);
}

void gw_sheet_init_actions(GwSheet *self)
{
    GtkWidget *grid = GTK_WIDGET(self->grid);
    self->actions = gw_glyph_actions_new(self->desk, GTK_WIDGET(self));
    gw_glyph_actions_add_shortcuts(self->actions, grid);
    gtk_widget_add_controller(
        grid, GTK_EVENT_CONTROLLER(gw_glyph_actions_new_drag_source(self->actions)));
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu),
                                    gw_glyph_actions_get_menu(self->actions));
    g_signal_connect_swapped(grid, "selection-changed", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_swapped(grid, "menu-requested", G_CALLBACK(on_menu_requested), self);
    g_signal_connect_swapped(gw_grid_get_zoom(self->grid), "value-changed", G_CALLBACK(on_zoomed),
                             self);
}
