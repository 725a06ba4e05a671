/* The keys that work while the picture has the focus. */
#include "box-editor-private.h"

/* In pixels on screen, so that zooming in gives finer steps. */
constexpr int NUDGE = 2;

static void show_selection(GwBoxEditor *self)
{
    gw_box_editor_let_go(self);
    if (gw_draft_first_selected(self->draft) >= 0)
        gw_picture_view_reveal(self->view, gw_draft_measure(self->draft, true));
    gw_box_editor_changed(self);
}

static void select_next(GwDraft *draft)
{
    gw_draft_select(draft, gw_draft_find_neighbour(draft, 1, 0), false);
}

static void on_typed(GwBoxEditor *self, const char *text)
{
    g_autoptr(GArray) letters = gw_text_list_letters(text, false);
    if (gw_draft_first_selected(self->draft) < 0)
        return;
    for (guint i = 0; i < letters->len; i++) {
        gw_draft_label(self->draft, g_array_index(letters, gunichar, i));
        select_next(self->draft);
    }
    show_selection(self);
}

static void press_arrow(GwBoxEditor *self, int across, int down, GdkModifierType modifiers)
{
    GwDraft *draft = self->draft;
    int first = gw_draft_first_selected(draft);
    GwPoint by = gw_point_scale((GwPoint){(float) across, (float) -down},
                                NUDGE / gw_picture_view_get_scale(self->view));
    if (first < 0 || !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        gw_draft_select(draft, gw_draft_find_neighbour(draft, across, down),
                        (modifiers & GDK_SHIFT_MASK) != 0);
    else if (modifiers == GDK_CONTROL_MASK)
        gw_draft_move(draft, by);
    else if (modifiers == (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
        gw_draft_resize(draft, GW_EDGE_RIGHT | GW_EDGE_TOP, by);
    else if (down != 0 && modifiers & GDK_SHIFT_MASK)
        gw_draft_move_x_height(draft, gw_draft_box(draft, first)->row, by.y);
    else if (down != 0)
        gw_draft_move_baseline(draft, gw_draft_box(draft, first)->row, by.y);
}

static bool press(GwBoxEditor *self, guint key, GdkModifierType modifiers)
{
    GwDraft *draft = self->draft;
    int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    int last = (int) draft->now.boxes->len - 1;
    if (across != 0 || down != 0) {
        press_arrow(self, across, down, modifiers);
    } else if (modifiers != 0) {
        if (modifiers != GDK_CONTROL_MASK || gdk_keyval_to_lower(key) != GDK_KEY_a)
            return false;
        gw_draft_select_all(draft);
    } else if (key == GDK_KEY_Home || key == GDK_KEY_End) {
        gw_draft_select(draft, key == GDK_KEY_Home ? 0 : last, false);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        gw_draft_confirm(draft, true);
        select_next(draft);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        gtk_widget_activate_action(GTK_WIDGET(self), "boxes.skip", nullptr);
    } else if (key == GDK_KEY_Escape && gw_draft_first_selected(draft) >= 0) {
        gw_draft_select(draft, -1, false);
    } else {
        return false;
    }
    return true;
}

static gboolean on_key_pressed(GwBoxEditor *self, guint key, guint, GdkModifierType state)
{
    bool is_known = press(self, key, state & gtk_accelerator_get_default_mod_mask());
    if (is_known)
        show_selection(self);
    return is_known;
}

static void on_focus(GtkWidget *view, GParamSpec *, GtkIMContext *input)
{
    if (gtk_widget_has_focus(view)) {
        gtk_im_context_set_client_widget(input, view);
        gtk_im_context_focus_in(input);
    } else {
        gtk_im_context_focus_out(input);
        gtk_im_context_set_client_widget(input, nullptr);
    }
}

void gw_box_editor_init_keys(GwBoxEditor *self)
{
    /* Dead keys and input methods give labels, as they would in an entry. */
    g_autoptr(GtkIMContext) input = gtk_im_multicontext_new();
    g_signal_connect_object(input, "commit", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "notify::has-focus", G_CALLBACK(on_focus), input, 0);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_key_set_im_context(GTK_EVENT_CONTROLLER_KEY(keys), input);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self->view), keys);
}
