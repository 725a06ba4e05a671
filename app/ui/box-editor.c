#include "box-editor-private.h"

#include <glib/gi18n.h>

constexpr double ZOOM_STEP = 1.5;

G_DEFINE_FINAL_TYPE(GwBoxEditor, gw_box_editor, GTK_TYPE_BOX)

static guint changed_signal;

static char *describe_box(const GwDraftBox *box, guint repeats)
{
    char label[8] = {};
    g_unichar_to_utf8(box->character, label);
    if (box->is_skipped)
        return g_strdup(_("This box is skipped. Type a letter to use it."));
    if (box->character == 0)
        return g_strdup(_("Type the letter in this box."));
    if (repeats > 1 && !box->is_guess)
        /* Translators: a letter, and how many times it is in the picture, which is two or more. */
        return g_strdup_printf(box->is_chosen ? _("This “%s” is preferred among %u.")
                                              : _("This “%s” is one of %u. Star it to prefer it."),
                               label, repeats);
    return g_strdup_printf(
        box->is_guess ? _("This may be “%s”. Press Enter to confirm, or type to correct it.")
                      : _("This is “%s”. Type a letter to relabel it."),
        label);
}

static char *describe_selection(const GwDraft *draft, guint count)
{
    if (count == 0)
        return g_strdup(_("Click a box, or drag to draw one."));
    if (count > 1)
        return g_strdup_printf(ngettext("%u box is selected.", "%u boxes are selected.", count),
                               count);
    int index = gw_draft_first_selected(draft);
    g_autofree char *box =
        describe_box(gw_draft_box(draft, index), gw_draft_count_repeats(draft, index));
    return g_strdup_printf(_("Box %d of %u: %s"), index + 1, draft->now.boxes->len, box);
}

static void update(GwBoxEditor *self)
{
    const GwDraft *draft = self->draft;
    const GwLayout *layout = draft->now.layout;
    gw_picture_view_show(self->view, draft->now.preview, (GwPoint){layout->width, layout->height},
                         gw_draft_measure(draft, false));
    gtk_widget_queue_draw(GTK_WIDGET(self->view));

    guint selected = gw_draft_tally(draft).selected;
    g_autofree char *hint = describe_selection(draft, selected);
    gtk_label_set_text(self->hint, hint);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, hint,
                                   -1);
    bool is_skipped = selected > 0 && !gw_draft_would_skip(draft);
    gtk_button_set_label(self->skip, is_skipped ? _("Use") : _("Skip"));
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "boxes.undo", draft->past->len > 0);
    gtk_widget_action_set_enabled(widget, "boxes.redo", draft->future->len > 0);
    gtk_widget_action_set_enabled(widget, "boxes.split", selected == 1);
    gtk_widget_action_set_enabled(widget, "boxes.merge", selected > 1);
    gtk_widget_action_set_enabled(widget, "boxes.skip", selected > 0);
    gtk_widget_action_set_enabled(
        widget, "boxes.choose",
        selected == 1 && gw_draft_count_repeats(draft, gw_draft_first_selected(draft)) > 1);
}

void gw_box_editor_let_go(GwBoxEditor *self)
{
    self->grip.kind = GW_GRIP_LOST;
    self->is_dragging = false;
}

void gw_box_editor_show(GwBoxEditor *self, GwDraft *draft)
{
    gw_box_editor_let_go(self);
    self->draft = draft;
    update(self);
}

void gw_box_editor_changed(GwBoxEditor *self)
{
    update(self);
    g_signal_emit(self, changed_signal, 0);
}

static const struct {
    const char *action;
    void (*perform)(GwDraft *draft);
    bool is_of_boxes; /* so that typing a label is likely to follow */
} edits[] = {
    {"boxes.undo", gw_draft_undo},           {"boxes.redo", gw_draft_redo},
    {"boxes.insert", gw_draft_insert, true}, {"boxes.split", gw_draft_split, true},
    {"boxes.merge", gw_draft_merge, true},   {"boxes.skip", gw_draft_skip, true},
    {"boxes.choose", gw_draft_choose, true},
};

static void on_edit(GtkWidget *widget, const char *action, GVariant *)
{
    GwBoxEditor *self = GW_BOX_EDITOR(widget);
    gw_box_editor_let_go(self);
    gsize i = 0;
    while (!g_str_equal(edits[i].action, action))
        i++;
    edits[i].perform(self->draft);
    if (edits[i].is_of_boxes)
        gtk_widget_grab_focus(GTK_WIDGET(self->view));
    gw_box_editor_changed(self);
}

static void on_zoom(GtkWidget *widget, const char *, GVariant *direction)
{
    GwBoxEditor *self = GW_BOX_EDITOR(widget);
    int steps = g_variant_get_int32(direction);
    gw_picture_view_zoom(self->view, steps != 0 ? pow(ZOOM_STEP, steps) : 0);
    if (gw_draft_first_selected(self->draft) >= 0)
        gw_picture_view_reveal(self->view, gw_draft_measure(self->draft, true));
}

static const struct {
    const char *keys, *action;
    int zoom;
} shortcuts[] = {
    {"<Control>z", "boxes.undo"},
    {"<Control><Shift>z|<Control>y", "boxes.redo"},
    {"<Control>b", "boxes.insert"},
    {"<Control>k", "boxes.split"},
    {"<Control>j", "boxes.merge"},
    {"<Control>p", "boxes.choose"},
    {"<Control>plus|<Control>equal|<Control>KP_Add", "boxes.zoom", 1},
    {"<Control>minus|<Control>KP_Subtract", "boxes.zoom", -1},
    {"<Control>0", "boxes.zoom", 0},
};

static gboolean on_shortcut(GtkWidget *, GVariant *index, gpointer self)
{
    guint i = g_variant_get_uint32(index);
    bool zooms = g_str_equal(shortcuts[i].action, "boxes.zoom");
    gtk_widget_activate_action(self, shortcuts[i].action, zooms ? "i" : nullptr, shortcuts[i].zoom);
    return true;
}

void gw_box_editor_share_shortcuts(GwBoxEditor *self, GtkWindow *window)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(shortcuts[i].keys),
                                            gtk_callback_action_new(on_shortcut, self, nullptr),
                                            "u", i));
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

static void gw_box_editor_class_init(GwBoxEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    changed_signal = g_signal_new("changed", GW_TYPE_BOX_EDITOR, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
        gtk_widget_class_install_action(widget, edits[i].action, nullptr, on_edit);
    gtk_widget_class_install_action(widget, "boxes.zoom", "i", on_zoom);
    g_type_ensure(GW_TYPE_PICTURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/box-editor.ui");
    gtk_widget_class_bind_template_child(widget, GwBoxEditor, view);
    gtk_widget_class_bind_template_child(widget, GwBoxEditor, hint);
    gtk_widget_class_bind_template_child(widget, GwBoxEditor, skip);
}

static void gw_box_editor_init(GwBoxEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->view), gw_box_editor_paint, self,
                                   nullptr);
    gw_box_editor_init_keys(self);
    gw_box_editor_init_pointer(self);
}
