#include "proof-view.h"

#include "kern-bar.h"
#include "missing-bar.h"
#include "proof-editing.h"
#include "ready-texts.h"

#include <glib/gi18n.h>

constexpr int DEFAULT_SIZE = 64;
constexpr int CAPTION_WIDTH = 24;

static const int waterfall_sizes[] = {48, 32, 24, 18, 14, 12};
static const int paragraph_sizes[] = {18, 14};

/* The actions that give each GwTextKind. */
static const char *const text_actions[GW_N_TEXTS] = {
    [GW_TEXT_PANGRAM] = "proof.pangram", [GW_TEXT_KEY_WORDS] = "proof.key-words",
    [GW_TEXT_SPACING] = "proof.spacing", [GW_TEXT_KERNING] = "proof.kerning",
    [GW_TEXT_FIGURES] = "proof.figures",
};

struct _GwProofView {
    GtkBox parent_instance;
    GwProofText *editor;
    GtkWidget *editor_scroller;
    GtkBox *waterfall, *paragraphs;
    GtkDropDown *style;
    GtkToggleButton *inverted;
    GwTrial *trial;
    int size;
    char *own_text, *ready_text; /* the last ready text, and what the designer had typed before */
};

G_DEFINE_FINAL_TYPE(GwProofView, gw_proof_view, GTK_TYPE_BOX)

enum {
    PROP_SIZE = 1,
    PROP_KERNED,
};

static GwDesk *get_desk(GwProofView *self)
{
    return gw_trial_get_desk(self->trial);
}

static GtkTextBuffer *get_buffer(GwProofView *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->editor));
}

static void set_class(GwProofView *self, const char *name, bool is_set)
{
    if (is_set)
        gtk_widget_add_css_class(GTK_WIDGET(self), name);
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), name);
}

static void on_inverted(GwProofView *self)
{
    set_class(self, "inverted", gtk_toggle_button_get_active(self->inverted));
}

/* The other proofs share the font, and show the regular. */
static void apply_style(GwProofView *self)
{
    bool is_shown = gtk_widget_get_mapped(GTK_WIDGET(self));
    gw_trial_set_style(self->trial,
                       is_shown ? gtk_drop_down_get_selected(self->style) : GW_FONT_REGULAR);
}

static void on_kerned(GwProofView *self)
{
    g_object_set(self, "kerned", true, nullptr);
}

static void wish_for_awaited(GwProofView *self)
{
    const GwProofFont *font = gw_proofer_get_font(gw_trial_get_proofer(self->trial));
    if (font == nullptr || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GArray) awaited = gw_proof_font_list(font, GW_LETTER_AWAITED);
    if (awaited->len > 0)
        gw_desk_wish_for(get_desk(self), (gunichar *) awaited->data, awaited->len);
}

/* As if it were typed, so that it can be undone. */
static void type_text(GwProofView *self, const char *text, bool replaces)
{
    GtkTextBuffer *buffer = get_buffer(self);
    GtkTextIter start, end;
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    if (replaces)
        gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &end, text, -1);
    gtk_text_buffer_end_user_action(buffer);
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

static void use_ready_text(GtkWidget *widget, const char *action, GVariant *)
{
    GwProofView *self = GW_PROOF_VIEW(widget);
    const char *sample = gtk_entry_buffer_get_text(gw_desk_get_sample(get_desk(self)));
    if (*sample != '\0' && g_strcmp0(sample, self->ready_text) != 0) {
        g_free(self->own_text);
        self->own_text = g_strdup(sample);
        gtk_widget_action_set_enabled(widget, "proof.own-text", true);
    }
    GwTextKind kind = GW_TEXT_PANGRAM;
    while (!g_str_equal(action, text_actions[kind]))
        kind++;
    g_free(self->ready_text);
    self->ready_text = gw_ready_text_new(gw_desk_get_set(get_desk(self)), kind);
    type_text(self, self->ready_text, true);
}

static void use_own_text(GtkWidget *widget, const char *, GVariant *)
{
    type_text(GW_PROOF_VIEW(widget), GW_PROOF_VIEW(widget)->own_text, true);
}

static void offer_texts(GwProofView *self)
{
    const GwGlyphSet *set = gw_desk_get_set(get_desk(self));
    for (GwTextKind kind = GW_TEXT_PANGRAM; kind < GW_N_TEXTS; kind++) {
        g_autofree char *text = set != nullptr ? gw_ready_text_new(set, kind) : nullptr;
        gtk_widget_action_set_enabled(GTK_WIDGET(self), text_actions[kind],
                                      text != nullptr && *text != '\0');
    }
}

static void show_pair(GwProofView *self, guint first, guint second)
{
    GwPair pair = {first, second};
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
    if (gw_proof_text_find_pair(self->editor, pair))
        return;
    g_autoptr(GString) spelt = g_string_new(" ");
    g_string_append_unichar(g_string_append_unichar(spelt, first), second);
    type_text(self, spelt->str, false);
    gw_proof_text_find_pair(self->editor, pair);
}

static void tie_text(GwProofView *self, GwProofText *text, GwTextPart part)
{
    gw_proof_text_follow(text, gw_trial_get_proofer(self->trial));
    gw_proof_text_edit(text, self->trial, part);
    if (part != GW_PART_PARAGRAPH)
        gw_proof_text_kern(text, self->trial, text == self->editor);
}

static void add_row(GwProofView *self, GtkBox *rows, int size, GwTextPart part)
{
    bool is_line = part == GW_PART_FIRST_LINE;
    GwProofText *text = g_object_new(GW_TYPE_PROOF_TEXT, "hexpand", true, "left-margin", 6,
                                     "bottom-margin", 12, nullptr);
    gw_proof_text_set_size(text, size);
    tie_text(self, text, part);
    g_autofree char *name =
        g_strdup_printf(is_line ? ngettext("Line at %d pixel", "Line at %d pixels", size)
                                : ngettext("Paragraph at %d pixel", "Paragraph at %d pixels", size),
                        size);
    gtk_accessible_update_property(GTK_ACCESSIBLE(text), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

    g_autofree char *number = g_strdup_printf("%d", size);
    const char *classes[] = {"caption", "numeric", "dim-label", nullptr};
    GtkWidget *caption =
        g_object_new(GTK_TYPE_LABEL, "label", number, "css-classes", classes, "width-request",
                     CAPTION_WIDTH, "xalign", 0.0, "valign", GTK_ALIGN_START, "margin-top",
                     MAX(size - 12, 0), "tooltip-text", name, nullptr);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(row), caption);
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(text));
    gtk_box_append(rows, row);
}

GtkWidget *gw_proof_view_new(GwDesk *desk)
{
    GwProofView *self = g_object_new(GW_TYPE_PROOF_VIEW, nullptr);
    self->trial = gw_trial_for_desk(desk);
    tie_text(self, self->editor, GW_PART_WHOLE);
    for (gsize i = 0; i < G_N_ELEMENTS(waterfall_sizes); i++)
        add_row(self, self->waterfall, waterfall_sizes[i], GW_PART_FIRST_LINE);
    for (gsize i = 0; i < G_N_ELEMENTS(paragraph_sizes); i++)
        add_row(self, self->paragraphs, paragraph_sizes[i], GW_PART_PARAGRAPH);

    GtkWidget *kern_bar = gw_kern_bar_new(self->trial);
    gtk_box_insert_child_after(GTK_BOX(self), kern_bar, self->editor_scroller);
    gtk_box_insert_child_after(GTK_BOX(self), gw_missing_bar_new(self->trial), kern_bar);
    g_signal_connect_swapped(kern_bar, "pair-activated", G_CALLBACK(show_pair), self);
    g_signal_connect_object(self->trial, "kerned", G_CALLBACK(on_kerned), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gw_trial_get_proofer(self->trial), "changed",
                            G_CALLBACK(wish_for_awaited), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void gw_proof_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *)
{
    GwProofView *self = GW_PROOF_VIEW(object);
    if (id == PROP_SIZE)
        g_value_set_int(value, self->size);
    else
        g_value_set_boolean(value, !gtk_widget_has_css_class(GTK_WIDGET(self), "unkerned"));
}

static void gw_proof_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *)
{
    GwProofView *self = GW_PROOF_VIEW(object);
    if (id == PROP_SIZE)
        gw_proof_text_set_size(self->editor, self->size = g_value_get_int(value));
    else
        set_class(self, "unkerned", !g_value_get_boolean(value));
}

static gboolean gw_proof_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GW_PROOF_VIEW(widget)->editor));
}

static void gw_proof_view_finalize(GObject *object)
{
    GwProofView *self = GW_PROOF_VIEW(object);
    g_object_unref(self->trial);
    g_free(self->own_text);
    g_free(self->ready_text);
    G_OBJECT_CLASS(gw_proof_view_parent_class)->finalize(object);
}

static void gw_proof_view_class_init(GwProofViewClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->get_property = gw_proof_view_get_property;
    object->set_property = gw_proof_view_set_property;
    object->finalize = gw_proof_view_finalize;
    g_object_class_install_property(
        object, PROP_SIZE,
        g_param_spec_int("size", nullptr, nullptr, 1, G_MAXINT, DEFAULT_SIZE, G_PARAM_READWRITE));
    g_object_class_install_property(
        object, PROP_KERNED,
        g_param_spec_boolean("kerned", nullptr, nullptr, true, G_PARAM_READWRITE));

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = gw_proof_view_grab_focus;
    for (GwTextKind kind = GW_TEXT_PANGRAM; kind < GW_N_TEXTS; kind++)
        gtk_widget_class_install_action(widget, text_actions[kind], nullptr, use_ready_text);
    gtk_widget_class_install_action(widget, "proof.own-text", nullptr, use_own_text);
    gtk_widget_class_install_property_action(widget, "proof.size", "size");
    gtk_widget_class_install_property_action(widget, "proof.kerned", "kerned");

    g_type_ensure(GW_TYPE_PROOF_TEXT);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/proof-view.ui");
    gtk_widget_class_bind_template_child(widget, GwProofView, editor);
    gtk_widget_class_bind_template_child(widget, GwProofView, editor_scroller);
    gtk_widget_class_bind_template_child(widget, GwProofView, waterfall);
    gtk_widget_class_bind_template_child(widget, GwProofView, paragraphs);
    gtk_widget_class_bind_template_child(widget, GwProofView, style);
    gtk_widget_class_bind_template_child(widget, GwProofView, inverted);
    gtk_widget_class_bind_template_callback(widget, apply_style);
    gtk_widget_class_bind_template_callback(widget, offer_texts);
    gtk_widget_class_bind_template_callback(widget, on_inverted);
}

static void gw_proof_view_init(GwProofView *self)
{
    self->size = DEFAULT_SIZE;
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_proof_text_set_size(self->editor, self->size);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "proof.own-text", false);
}
