/* The pointer and the keys, on the canvas. */
#include "canvas-private.h"

constexpr int GRIP_REACH_PIXELS = 7;
constexpr int KEY_STEP_UNITS = 10;

static bool has_brush(GwCanvas *self)
{
    return gw_easel_get_glyph(self->easel) != nullptr &&
           gw_easel_get_settings(self->easel).tool != GW_TOOL_SPACE;
}

static GwGrip find_grip(GwCanvas *self, double x)
{
    const GwGlyph *glyph = gw_easel_get_glyph(self->easel);
    if (glyph == nullptr)
        return GW_GRIP_NONE;
    if (has_brush(self))
        return GW_GRIP_BRUSH;
    GwView view = gw_canvas_get_view(self);
    double from_left = x - view.x, from_right = from_left - glyph->advance * view.scale;
    /* Where the lines coincide, as for a combining mark, each is taken from its own side. */
    if (glyph->outline->len > 0 && from_left + from_right < 0)
        return fabs(from_left) <= GRIP_REACH_PIXELS ? GW_GRIP_LEFT : GW_GRIP_NONE;
    return fabs(from_right) <= GRIP_REACH_PIXELS ? GW_GRIP_RIGHT : GW_GRIP_NONE;
}

/* It stays in view, where what it does can be seen. */
static void move_brush(GwCanvas *self, GwPoint point)
{
    self->brush = gw_box_clamp(gw_canvas_get_visible(self), point);
    self->shows_brush = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(GwCanvas *self, double x, double y)
{
    static const char *const cursors[] = {"grab", "col-resize", "col-resize", "crosshair"};
    if (self->held != GW_GRIP_NONE || gw_easel_get_glyph(self->easel) == nullptr)
        return;
    self->hovered = find_grip(self, x);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursors[self->hovered]);
    move_brush(self, gw_view_to_units(gw_canvas_get_view(self), x, y));
}

static void on_leave(GwCanvas *self)
{
    self->hovered = GW_GRIP_NONE;
    self->shows_brush = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_update(GwCanvas *self, double dx, double dy)
{
    if (self->held == GW_GRIP_NONE || gw_easel_get_glyph(self->easel) == nullptr)
        return;
    GwView view = gw_canvas_get_view(self);
    if (self->held == GW_GRIP_BRUSH) {
        double x, y;
        gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(self->drag), &x, &y);
        GdkModifierType state =
            gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(self->drag));
        move_brush(self, gw_view_to_units(view, x + dx, y + dy));
        gw_easel_extend_stroke(self->easel, self->brush, (state & GDK_SHIFT_MASK) != 0);
        return;
    }
    GwSides sides = self->sides_at_press;
    if (self->held == GW_GRIP_LEFT)
        sides.left -= (float) (dx / view.scale);
    else
        sides.right += (float) (dx / view.scale);
    gw_easel_try_sides(self->easel, sides);
}

/* A press that takes hold of nothing is left to the drag source. */
static void on_drag_begin(GwCanvas *self, double x, double)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->held = find_grip(self, x);
    bool holds = self->held != GW_GRIP_NONE;
    gtk_gesture_set_state(self->drag,
                          holds ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (!holds)
        return;
    self->sides_at_press = gw_measure_sides(gw_easel_get_glyph(self->easel));
    on_drag_update(self, 0, 0);
}

static void let_go(GwCanvas *self)
{
    if (self->held == GW_GRIP_NONE && !self->is_painting_by_key)
        return;
    self->held = GW_GRIP_NONE;
    self->is_painting_by_key = false;
    gw_easel_commit(self->easel);
    gw_canvas_refresh(self);
}

static void abandon(GwCanvas *self)
{
    gw_easel_abandon(self->easel);
    let_go(self);
}

static GwPoint direction_of(guint key)
{
    return (GwPoint){(float) ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                     (float) ((key == GDK_KEY_Up) - (key == GDK_KEY_Down))};
}

static gboolean on_key_pressed(GwCanvas *self, guint key, guint, GdkModifierType state)
{
    if (key == GDK_KEY_Escape && (self->held != GW_GRIP_NONE || self->is_painting_by_key)) {
        abandon(self);
        return GDK_EVENT_STOP;
    }
    GwPoint direction = direction_of(key);
    if (!has_brush(self) || self->held != GW_GRIP_NONE ||
        (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) ||
        (gw_point_is_zero(direction) && key != GDK_KEY_space))
        return GDK_EVENT_PROPAGATE;

    GwPoint from = self->shows_brush ? self->brush : gw_box_centre(gw_canvas_get_visible(self));
    move_brush(self, gw_point_step(from, direction, KEY_STEP_UNITS));
    if (!self->is_painting_by_key && (key == GDK_KEY_space || (state & GDK_SHIFT_MASK))) {
        self->is_painting_by_key = true;
        gw_easel_extend_stroke(self->easel, from, false);
    }
    if (self->is_painting_by_key)
        gw_easel_extend_stroke(self->easel, self->brush, false);
    return GDK_EVENT_STOP;
}

static void on_key_released(GwCanvas *self, guint key)
{
    if (self->is_painting_by_key && gw_point_is_zero(direction_of(key)))
        let_go(self);
}

static gpointer add_controller(GwCanvas *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void gw_canvas_init_input(GwCanvas *self, GwGlyphActions *actions)
{
    add_controller(self, gw_glyph_actions_new_drag_source(actions));

    self->drag = add_controller(self, gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(self->drag), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(self->drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(self->drag, "drag-end", G_CALLBACK(let_go), self);
    g_signal_connect_swapped(self->drag, "cancel", G_CALLBACK(abandon), self);

    GtkEventController *motion = add_controller(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkEventController *keys = add_controller(self, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);

    GtkEventController *focus = add_controller(self, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(let_go), self);
}
