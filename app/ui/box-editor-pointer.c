#include "box-editor-private.h"

#include <glib/gi18n.h>

/* In pixels: how near the pointer must come, and how far it goes before a click is a drag. */
constexpr int REACH = 6;
constexpr int SLACK = 4;

/* The inner reach leaves the middle of a small box for moving it. */
static GwEdges find_edges(GwBox box, GwPoint at, float reach)
{
    if (!gw_boxes_meet(box, gw_box_between(at, at), reach))
        return 0;
    float across = fminf(reach, gw_box_width(box) / 4), up = fminf(reach, gw_box_height(box) / 4);
    return (at.x < box.left + across ? GW_EDGE_LEFT : 0) |
           (at.x > box.right - across ? GW_EDGE_RIGHT : 0) |
           (at.y < box.bottom + up ? GW_EDGE_BOTTOM : 0) | (at.y > box.top - up ? GW_EDGE_TOP : 0);
}

/* The nearest baseline or x-height within reach, or else the paper. */
static GwGrip find_line(const GwDraft *draft, GwPoint at, float pixel)
{
    g_autoptr(GArray) extents = gw_draft_measure_rows(draft, true);
    GwGrip grip = {GW_GRIP_PAPER};
    float reach = (REACH + 1) * pixel, nearest = reach;
    for (guint row = 0; row < extents->len; row++) {
        GwBox extent = g_array_index(extents, GwBox, row);
        if (MAX(extent.left - at.x, at.x - extent.right) > GW_BASELINE_OVERHANG * pixel + reach)
            continue;
        float rise = at.y - gw_layout_row(draft->now.layout, row)->baseline;
        float distances[] = {fabsf(rise), fabsf(rise - gw_draft_get_x_height(draft, row))};
        for (int line = 0; line < 2; line++) {
            if (distances[line] < nearest) {
                nearest = distances[line];
                grip = (GwGrip){line == 0 ? GW_GRIP_BASELINE : GW_GRIP_X_HEIGHT, row};
            }
        }
    }
    return grip;
}

static GwGrip find_grip(GwBoxEditor *self, GwPoint at)
{
    const GwDraft *draft = self->draft;
    float pixel = 1 / gw_picture_view_get_scale(self->view);
    if (gw_draft_tally(draft).selected == 1) {
        GwEdges edges = find_edges(gw_draft_measure(draft, true), at, REACH * pixel);
        if (edges != 0)
            return (GwGrip){GW_GRIP_EDGES, .edges = edges};
    }
    int box = gw_draft_find_box(draft, at, 0);
    GwGrip line = find_line(draft, at, pixel);
    if (box < 0 && line.kind != GW_GRIP_PAPER)
        return line;
    if (box < 0)
        box = gw_draft_find_box(draft, at, SLACK * pixel);
    return box >= 0 ? (GwGrip){GW_GRIP_BOX, box} : (GwGrip){GW_GRIP_PAPER};
}

static const char *name_cursor(GwGrip grip)
{
    static const char *const by_kind[] = {[GW_GRIP_PAPER] = "crosshair",
                                          [GW_GRIP_BOX] = "default",
                                          [GW_GRIP_BASELINE] = "row-resize",
                                          [GW_GRIP_X_HEIGHT] = "row-resize"};
    static const char *const by_edges[] = {[GW_EDGE_LEFT] = "w-resize",
                                           [GW_EDGE_RIGHT] = "e-resize",
                                           [GW_EDGE_BOTTOM] = "s-resize",
                                           [GW_EDGE_TOP] = "n-resize",
                                           [GW_EDGE_BOTTOM | GW_EDGE_LEFT] = "sw-resize",
                                           [GW_EDGE_BOTTOM | GW_EDGE_RIGHT] = "se-resize",
                                           [GW_EDGE_TOP | GW_EDGE_LEFT] = "nw-resize",
                                           [GW_EDGE_TOP | GW_EDGE_RIGHT] = "ne-resize"};
    return grip.kind == GW_GRIP_EDGES ? by_edges[grip.edges] : by_kind[grip.kind];
}

static const char *explain_grip(GwGrip grip)
{
    if (grip.kind == GW_GRIP_BASELINE)
        return _("Baseline: the letters of this row stand on it");
    return grip.kind == GW_GRIP_X_HEIGHT
               ? _("X-height: the small letters of this row are sized by it")
               : nullptr;
}

static void on_motion(GwBoxEditor *self, double x, double y)
{
    if (self->is_dragging)
        return;
    GwGrip grip = find_grip(self, gw_picture_view_to_picture(self->view, x, y));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->view), name_cursor(grip));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->view), explain_grip(grip));
}

static bool extends_selection(GtkEventController *gesture)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(gesture);
    return (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
}

static void on_drag_begun(GwBoxEditor *self, double x, double y, GtkEventController *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    self->start = self->latest = gw_picture_view_to_picture(self->view, x, y);
    self->grip = find_grip(self, self->start);
    bool is_box = self->grip.kind == GW_GRIP_BOX;
    if (is_box && extends_selection(gesture))
        gw_draft_toggle(self->draft, self->grip.index);
    else if (is_box && !gw_draft_box(self->draft, self->grip.index)->is_selected)
        gw_draft_select(self->draft, (int) self->grip.index, false);
    else if (self->grip.kind == GW_GRIP_PAPER)
        gw_draft_select(self->draft, -1, false);
    gw_draft_end_step(self->draft);
    gw_box_editor_changed(self);
}

static void on_dragged(GwBoxEditor *self, double dx, double dy, GtkGestureDrag *gesture)
{
    self->is_dragging |= self->grip.kind != GW_GRIP_LOST && hypot(dx, dy) > SLACK;
    if (!self->is_dragging)
        return;
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    GwPoint at = gw_picture_view_to_picture(self->view, x + dx, y + dy);
    GwPoint by = gw_point_sub(at, self->latest);
    self->latest = at;
    bool has_selection = gw_draft_first_selected(self->draft) >= 0;
    if (self->grip.kind == GW_GRIP_BOX && has_selection)
        gw_draft_move(self->draft, by);
    else if (self->grip.kind == GW_GRIP_EDGES && has_selection)
        gw_draft_resize(self->draft, self->grip.edges, by);
    else if (self->grip.kind == GW_GRIP_BASELINE)
        gw_draft_move_baseline(self->draft, self->grip.index, by.y);
    else if (self->grip.kind == GW_GRIP_X_HEIGHT)
        gw_draft_move_x_height(self->draft, self->grip.index, by.y);
    gw_box_editor_changed(self);
}

static void on_drag_ended(GwBoxEditor *self, double, double, GtkEventController *gesture)
{
    bool was_dragging = self->is_dragging;
    self->is_dragging = false;
    if (was_dragging && self->grip.kind == GW_GRIP_PAPER)
        gw_draft_draw(self->draft, gw_box_between(self->start, self->latest));
    else if (!was_dragging && self->grip.kind == GW_GRIP_BOX && !extends_selection(gesture))
        gw_draft_select(self->draft, (int) self->grip.index, false);
    gw_draft_end_step(self->draft);
    gw_box_editor_changed(self);
}

void gw_box_editor_init_pointer(GwBoxEditor *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(GTK_WIDGET(self->view), motion);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begun), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_ended), self);
    gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(drag));
}
