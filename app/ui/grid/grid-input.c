/* What keys, the pointer and fingers do in the grid. */
#include "grid-private.h"

/* A touchpad's scroll by this many pixels counts as one notch of a wheel. */
constexpr int PIXELS_PER_NOTCH = 40;

static void request_menu(GwGrid *self, gunichar character, const GdkRectangle *area)
{
    if (!gw_grid_is_selected(self, character))
        gw_grid_select(self, character, GW_SELECT_ONLY);
    g_signal_emit_by_name(self, "menu-requested", area);
}

static void request_menu_at_cursor(GwGrid *self)
{
    gw_grid_show_cursor(self);
    GwPlace place =
        gw_tiling_place_cell(&self->tiling, gw_listing_find(self->listing, self->cursor));
    GdkRectangle area = {place.x, place.y - gw_grid_get_top(self), place.width, place.height};
    request_menu(self, self->cursor, &area);
}

/* GW_NOWHERE if @key is not one that moves the cursor. */
static int find_destination(GwGrid *self, guint key)
{
    int from = gw_listing_find(self->listing, self->cursor);
    int last = gw_listing_length(self->listing) - 1;
    int page = MAX(1, gtk_widget_get_height(GTK_WIDGET(self)) / self->tiling.cell_height - 1);
    /* The first press of an arrow only selects the cell that the cursor is in. */
    int step = g_hash_table_size(self->selection) > 0 ? 1 : 0;
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        return MAX(from - step, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        return MIN(from + step, last);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        return gw_tiling_move(&self->tiling, from, -step);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        return gw_tiling_move(&self->tiling, from, step);
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
        return gw_tiling_move(&self->tiling, from, -page);
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
        return gw_tiling_move(&self->tiling, from, page);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
        return 0;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
        return last;
    default:
        return GW_NOWHERE;
    }
}

static gboolean on_key_pressed(GwGrid *self, guint key, guint, GdkModifierType modifiers)
{
    if (self->cursor == 0 || (modifiers & GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    bool has_shift = (modifiers & GDK_SHIFT_MASK) != 0;
    int destination = find_destination(self, key);
    if (destination != GW_NOWHERE)
        gw_grid_select(self, gw_listing_get(self->listing, destination),
                       has_shift ? GW_SELECT_RANGE : GW_SELECT_ONLY);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        gw_desk_inspect(self->desk, self->cursor);
    else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && has_shift))
        request_menu_at_cursor(self);
    else if (key == GDK_KEY_Escape && g_hash_table_size(self->selection) > 1)
        gw_grid_select(self, self->cursor, GW_SELECT_ONLY);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean on_select_all(GtkWidget *widget, GVariant *, gpointer)
{
    if (GW_GRID(widget)->cursor != 0)
        gw_grid_select_all(GW_GRID(widget));
    return true;
}

static void on_typed(GwGrid *self, const char *text)
{
    g_signal_emit_by_name(self, "typed", g_utf8_get_char(text));
}

/* Zero between the cells. */
static gunichar character_at(GwGrid *self, double x, double y)
{
    GtkWidget *widget = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    return GW_IS_TILE(widget) ? gw_tile_get_character(GW_TILE(widget)) : 0;
}

static void on_pressed(GwGrid *self, int count, double x, double y, GtkGesture *gesture)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    GdkModifierType modifiers = gdk_event_get_modifier_state(event);
    bool is_touch = gdk_event_get_event_type(event) == GDK_TOUCH_BEGIN;
    gunichar character = character_at(self, x, y);
    self->pressed = 0;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (character == 0) {
        /* So that no drag begins here. */
        if (!is_touch)
            gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    } else if (gdk_event_triggers_context_menu(event)) {
        request_menu(self, character, &(GdkRectangle){(int) x, (int) y, 1, 1});
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    } else if (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) {
        gw_grid_select(self, character,
                       modifiers & GDK_SHIFT_MASK ? GW_SELECT_RANGE : GW_SELECT_TOGGLE);
    } else if (count == 2 && character == self->cursor) {
        gw_desk_inspect(self->desk, character);
    } else if (is_touch || gw_grid_is_selected(self, character)) {
        /* This may be the start of a scroll, or of a drag of the whole selection. */
        self->pressed = character;
    } else {
        gw_grid_select(self, character, GW_SELECT_ONLY);
    }
}

static void on_released(GwGrid *self, int, double x, double y)
{
    if (self->pressed != 0 && self->pressed == character_at(self, x, y))
        gw_grid_select(self, self->pressed, GW_SELECT_ONLY);
}

static void on_long_press(GwGrid *self, double x, double y, GtkGesture *gesture)
{
    gunichar character = character_at(self, x, y);
    if (character == 0)
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    request_menu(self, character, &(GdkRectangle){(int) x, (int) y, 1, 1});
}

static gboolean on_scroll(GwGrid *self, double, double dy, GtkEventControllerScroll *scroll)
{
    if (!(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
          GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    gw_grid_zoom_by(self, is_wheel ? -dy : -dy / PIXELS_PER_NOTCH);
    return GDK_EVENT_STOP;
}

static void on_pinch_began(GwGrid *self, GdkEventSequence *, GtkGesture *gesture)
{
    self->zoom_before_pinch = gtk_adjustment_get_value(self->zoom);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_pinched(GwGrid *self, double scale)
{
    gtk_adjustment_set_value(self->zoom, self->zoom_before_pinch + log2(scale));
}

static gpointer add_controller(GwGrid *self, gpointer controller, const char *signal,
                               GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void init_keys(GwGrid *self)
{
    /* It composes accented letters from dead keys, and brings up no keyboard on the screen. */
    g_autoptr(GtkIMContext) composer = gtk_im_context_simple_new();
    g_signal_connect_swapped(composer, "commit", G_CALLBACK(on_typed), self);
    gtk_event_controller_key_set_im_context(add_controller(self, gtk_event_controller_key_new(),
                                                           "key-pressed",
                                                           G_CALLBACK(on_key_pressed)),
                                            composer);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_a, GDK_CONTROL_MASK),
                         gtk_callback_action_new(on_select_all, nullptr, nullptr)));
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);
}

void gw_grid_init_input(GwGrid *self)
{
    init_keys(self);
    gpointer click =
        add_controller(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_gesture_single_set_button(click, 0);
    gtk_gesture_single_set_touch_only(
        add_controller(self, gtk_gesture_long_press_new(), "pressed", G_CALLBACK(on_long_press)),
        true);
    add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                   "scroll", G_CALLBACK(on_scroll));
    gpointer pinch =
        add_controller(self, gtk_gesture_zoom_new(), "begin", G_CALLBACK(on_pinch_began));
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinched), self);
}
