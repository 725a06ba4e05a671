#include "missing-bar.h"

#include "character.h"
#include "charset.h"

constexpr gunichar FIRST_PICTOGRAPH = 0x1F000;

struct _GwMissingBar {
    GtkBox parent_instance;
    GtkRevealer *revealer;
    GtkLabel *label;
    GtkWidget *button;
    GwTrial *trial;
    GString *drawable;
};

G_DEFINE_FINAL_TYPE(GwMissingBar, gw_missing_bar, GTK_TYPE_BOX)

/* No model has seen emoji, or scripts whose letters join or run from the right. */
static bool can_draw(gunichar character)
{
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_COMMON:
        return character < FIRST_PICTOGRAPH;
    case G_UNICODE_SCRIPT_INHERITED:
    case G_UNICODE_SCRIPT_LATIN:
    case G_UNICODE_SCRIPT_GREEK:
    case G_UNICODE_SCRIPT_CYRILLIC:
        return true;
    default:
        return gw_character_is_full_width(character);
    }
}

static void update(GwMissingBar *self)
{
    const GwProofFont *font = gw_proofer_get_font(gw_trial_get_proofer(self->trial));
    g_autoptr(GArray) missing =
        font != nullptr ? gw_proof_font_list(font, GW_LETTER_MISSING) : nullptr;
    guint count = missing != nullptr ? missing->len : 0;
    gtk_revealer_set_reveal_child(self->revealer, count > 0);
    g_string_truncate(self->drawable, 0);
    if (count == 0)
        return;

    for (guint i = 0; i < count; i++)
        if (can_draw(g_array_index(missing, gunichar, i)))
            gw_characters_append(self->drawable, g_array_index(missing, gunichar, i));
    g_autofree char *text = gw_characters_describe_missing(missing);
    gtk_label_set_text(self->label, text);
    gtk_widget_set_visible(self->button, self->drawable->len > 0);
}

static void draw_missing(GwMissingBar *self)
{
    if (self->drawable->len > 0)
        gw_desk_add_characters(gw_trial_get_desk(self->trial), self->drawable->str);
}

GtkWidget *gw_missing_bar_new(GwTrial *trial)
{
    GwMissingBar *self = g_object_new(GW_TYPE_MISSING_BAR, nullptr);
    self->trial = g_object_ref(trial);
    g_signal_connect_object(gw_trial_get_proofer(trial), "changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void gw_missing_bar_finalize(GObject *object)
{
    g_object_unref(GW_MISSING_BAR(object)->trial);
    g_string_free(GW_MISSING_BAR(object)->drawable, true);
    G_OBJECT_CLASS(gw_missing_bar_parent_class)->finalize(object);
}

static void gw_missing_bar_class_init(GwMissingBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_missing_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/missing-bar.ui");
    gtk_widget_class_bind_template_child(widget, GwMissingBar, revealer);
    gtk_widget_class_bind_template_child(widget, GwMissingBar, label);
    gtk_widget_class_bind_template_child(widget, GwMissingBar, button);
    gtk_widget_class_bind_template_callback(widget, draw_missing);
}

static void gw_missing_bar_init(GwMissingBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->drawable = g_string_new(nullptr);
}
