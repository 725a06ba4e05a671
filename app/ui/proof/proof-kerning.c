#include "proof-editing.h"
#include "proof-paint.h"

constexpr int KEY_STEP = 10;
constexpr int HANDLE_WIDTH = 62;
constexpr int HANDLE_HEIGHT = 18;

/* A handle would hide smaller text. */
constexpr int MIN_HANDLED_SIZE = 24;

typedef struct {
    GwProofText *view;
    GwTrial *trial;
    bool keeps_handle;
    graphene_rect_t handle; /* as last painted; empty for none */
    bool is_dragging;
    int value_before_drag;
} Kerner;

static GtkTextBuffer *get_buffer(GwProofText *view)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
}

/* The letters on either side of @iter. */
static GwPair read_pair(const GtkTextIter *iter)
{
    GtkTextIter before = *iter;
    if (gtk_text_iter_starts_line(iter) || gtk_text_iter_ends_line(iter) ||
        gw_proof_text_is_within_letter(iter))
        return (GwPair){};
    do
        gtk_text_iter_backward_char(&before);
    while (gw_proof_text_is_within_letter(&before));
    return (GwPair){gw_proof_text_get_letter(&before), gw_proof_text_get_letter(iter)};
}

static bool is_at_pair(const GtkTextIter *iter, GwPair pair)
{
    GwPair found = read_pair(iter);
    return found.first == pair.first && found.second == pair.second;
}

bool gw_proof_text_find_pair(GwProofText *view, GwPair pair)
{
    GtkTextBuffer *buffer = get_buffer(view);
    GtkTextIter iter;
    gtk_text_buffer_get_start_iter(buffer, &iter);
    while (!is_at_pair(&iter, pair))
        if (!gtk_text_iter_forward_char(&iter))
            return false;
    gtk_text_buffer_place_cursor(buffer, &iter);
    gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(view), gtk_text_buffer_get_insert(buffer));
    return true;
}

static void choose_pair(Kerner *kerner)
{
    GtkWidget *widget = GTK_WIDGET(kerner->view);
    if (!gtk_widget_has_focus(widget) && !gtk_widget_is_focus(widget))
        return;
    GtkTextIter caret;
    bool selects = gtk_text_buffer_get_selection_bounds(get_buffer(kerner->view), &caret, nullptr);
    gw_trial_choose_pair(kerner->trial, selects ? (GwPair){} : read_pair(&caret));
}

static void paint(Kerner *kerner, GtkSnapshot *snapshot)
{
    GtkWidget *widget = GTK_WIDGET(kerner->view);
    GwPair pair = gw_trial_get_pair(kerner->trial);
    GtkTextIter caret;
    kerner->handle = *graphene_rect_zero();
    if (gtk_text_buffer_get_selection_bounds(get_buffer(kerner->view), &caret, nullptr) ||
        !(kerner->keeps_handle || gtk_widget_is_focus(widget)) ||
        gw_proof_text_get_size(kerner->view) < MIN_HANDLED_SIZE ||
        !gw_trial_can_kern(kerner->trial) || !is_at_pair(&caret, pair))
        return;
    GdkRectangle place;
    gtk_text_view_get_cursor_locations(GTK_TEXT_VIEW(widget), &caret, &place, nullptr);
    graphene_rect_init(&kerner->handle, MAX((float) place.x - HANDLE_WIDTH / 2.0F, 0),
                       (float) (place.y + place.height) - HANDLE_HEIGHT / 3.0F, HANDLE_WIDTH,
                       HANDLE_HEIGHT);
    const GwEdits *edits = gw_trial_get_edits(kerner->trial);
    gw_paint_handle(widget, snapshot, kerner->handle, gw_trial_get_kerning(kerner->trial, pair),
                    gw_edits_find_pair(edits, pair.first, pair.second) != nullptr);
}

static bool is_on_handle(const Kerner *kerner, double x, double y)
{
    int text_x = 0, text_y = 0;
    gtk_text_view_window_to_buffer_coords(GTK_TEXT_VIEW(kerner->view), GTK_TEXT_WINDOW_WIDGET,
                                          (int) x, (int) y, &text_x, &text_y);
    return kerner->handle.size.width > 0 &&
           graphene_rect_contains_point(&kerner->handle,
                                        &GRAPHENE_POINT_INIT((float) text_x, (float) text_y));
}

static void on_motion(Kerner *kerner, double x, double y)
{
    bool is_handling = kerner->is_dragging || is_on_handle(kerner, x, y);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(kerner->view), is_handling ? "ew-resize" : "text");
}

static void on_drag_begin(Kerner *kerner, double x, double y, GtkGesture *drag)
{
    kerner->is_dragging = is_on_handle(kerner, x, y);
    kerner->value_before_drag =
        gw_trial_get_kerning(kerner->trial, gw_trial_get_pair(kerner->trial));
    gtk_gesture_set_state(drag, kerner->is_dragging ? GTK_EVENT_SEQUENCE_CLAIMED
                                                    : GTK_EVENT_SEQUENCE_DENIED);
}

/* The second letter moves as far as the pointer does. */
static void on_drag_update(Kerner *kerner, double offset)
{
    double ems = offset / gw_proof_text_get_size(kerner->view);
    int units = (int) lround(ems * gw_trial_get_kerning_limit(kerner->trial));
    if (kerner->is_dragging)
        gw_trial_kern(kerner->trial, kerner->value_before_drag + units);
}

static void on_drag_end(Kerner *kerner)
{
    kerner->is_dragging = false;
}

static gboolean on_key(Kerner *kerner, guint key, guint, GdkModifierType modifiers)
{
    if ((modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK)) != GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    choose_pair(kerner);
    GwPair pair = gw_trial_get_pair(kerner->trial);
    int step = modifiers & GDK_SHIFT_MASK ? 1 : KEY_STEP;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        gw_trial_kern(kerner->trial, gw_trial_get_kerning(kerner->trial, pair) +
                                         (key == GDK_KEY_Left ? -step : step));
    else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
        gw_trial_reset_pair(kerner->trial, pair);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* With no typing to undo, the view lets Ctrl+Z through to the project. */
static void forget_typing(Kerner *kerner)
{
    gtk_text_buffer_begin_irreversible_action(get_buffer(kerner->view));
    gtk_text_buffer_end_irreversible_action(get_buffer(kerner->view));
}

static gpointer add_controller(Kerner *kerner, gpointer controller, const char *signal,
                               GCallback handler)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(controller, signal, handler, kerner);
    gtk_widget_add_controller(GTK_WIDGET(kerner->view), controller);
    return controller;
}

static void free_kerner(gpointer data)
{
    Kerner *kerner = data;
    g_signal_handlers_disconnect_by_data(kerner->trial, kerner);
    g_object_unref(kerner->trial);
    g_free(kerner);
}

void gw_proof_text_kern(GwProofText *view, GwTrial *trial, bool keeps_handle)
{
    Kerner *kerner = g_new(Kerner, 1);
    *kerner = (Kerner){view, g_object_ref(trial), keeps_handle};
    g_object_set_data_full(G_OBJECT(view), "gw-kerner", kerner, free_kerner);
    g_signal_connect_swapped(view, "paint", G_CALLBACK(paint), kerner);
    g_signal_connect_swapped(view, "notify::has-focus", G_CALLBACK(choose_pair), kerner);
    g_signal_connect_swapped(get_buffer(view), "mark-set", G_CALLBACK(choose_pair), kerner);
    g_signal_connect_swapped(get_buffer(view), "changed", G_CALLBACK(choose_pair), kerner);
    g_signal_connect_swapped(trial, "kerned", G_CALLBACK(forget_typing), kerner);
    g_signal_connect_object(trial, "changed", G_CALLBACK(gtk_widget_queue_draw), view,
                            G_CONNECT_SWAPPED);

    add_controller(kerner, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    add_controller(kerner, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    GtkGesture *drag =
        add_controller(kerner, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), kerner);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), kerner);
    /* Last, since the newest controller sees each event first. */
    gw_trial_watch_gestures(trial, GTK_WIDGET(view));
}
