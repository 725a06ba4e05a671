#include "chip-entry.h"

#include "suggestions.h"
#include "words.h"

#include <glib/gi18n.h>

/* A longer term is cut to about that width. */
constexpr int MAX_CHIP_CHARACTERS = 52;
constexpr int CUT_CHIP_CHARACTERS = 36;
#define FOLDED_KEY "gw-folded"

struct _GwChipEntry {
    GtkBox parent_instance;
    GtkWidget *chips;
    GtkEditable *text;
    GtkAdjustment *scroll;
    GwSuggestions *suggestions;
    const char *placeholder;
};

G_DEFINE_FINAL_TYPE(GwChipEntry, gw_chip_entry, GTK_TYPE_BOX)

static guint typed_signal, terms_changed_signal, submitted_signal;

static GtkWidget *first_chip(GwChipEntry *self)
{
    return gtk_widget_get_first_child(self->chips);
}

static const char *term_of(GtkWidget *chip)
{
    GtkWidget *content = gtk_button_get_child(GTK_BUTTON(chip));
    return gtk_label_get_text(GTK_LABEL(gtk_widget_get_first_child(content)));
}

static void announce_terms(GwChipEntry *self)
{
    bool has_chips = first_chip(self) != nullptr;
    gtk_text_set_placeholder_text(GTK_TEXT(self->text), has_chips ? "" : self->placeholder);
    g_signal_emit(self, terms_changed_signal, 0);
}

static void remove_chip(GwChipEntry *self, GtkWidget *chip)
{
    gtk_text_grab_focus_without_selecting(GTK_TEXT(self->text));
    gtk_box_remove(GTK_BOX(self->chips), chip);
    announce_terms(self);
}

static void add_chip(GwChipEntry *self, const char *term)
{
    g_autofree char *folded = gw_fold_words(term);
    if (*folded == '\0')
        return;
    for (GtkWidget *chip = first_chip(self); chip != nullptr;
         chip = gtk_widget_get_next_sibling(chip))
        if (g_str_equal(g_object_get_data(G_OBJECT(chip), FOLDED_KEY), folded))
            return;

    /* Without a least width, chips would shrink to dots rather than scroll. */
    int width = (int) g_utf8_strlen(term, -1) > MAX_CHIP_CHARACTERS ? CUT_CHIP_CHARACTERS : -1;
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 3, nullptr);
    gtk_box_append(content,
                   g_object_new(GTK_TYPE_LABEL, "label", term, "width-chars", width,
                                "max-width-chars", width, "ellipsize",
                                width > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, nullptr));
    gtk_box_append(content, gtk_image_new_from_icon_name("window-close-symbolic"));
    g_autofree char *action = g_strdup_printf(_("Remove “%s”"), term);
    GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", content, "valign", GTK_ALIGN_CENTER,
                                   "tooltip-text", action, nullptr);
    gtk_accessible_update_property(GTK_ACCESSIBLE(chip), GTK_ACCESSIBLE_PROPERTY_LABEL, action, -1);
    g_object_set_data_full(G_OBJECT(chip), FOLDED_KEY, g_steal_pointer(&folded), g_free);
    g_signal_connect_swapped(chip, "clicked", G_CALLBACK(remove_chip), self);
    gtk_box_append(GTK_BOX(self->chips), chip);
}

/* @rest is left as the text. Either string may be part of the text itself. */
static void add_chips(GwChipEntry *self, const char *text, const char *rest)
{
    g_auto(GStrv) terms = gw_split_terms(text);
    for (char **term = terms; *term != nullptr; term++)
        add_chip(self, *term);
    g_autofree char *kept = g_strchug(g_strdup(rest));
    gtk_editable_set_text(self->text, kept);
    gtk_editable_set_position(self->text, -1);
    announce_terms(self);
}

static void on_text_changed(GwChipEntry *self)
{
    const char *text = gtk_editable_get_text(self->text), *rest = text;
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c))
        if (gw_character_is_separator(g_utf8_get_char(c)))
            rest = g_utf8_next_char(c);
    g_autofree char *finished = g_strndup(text, rest - text);
    if (rest > text)
        add_chips(self, finished, rest);
    else if (g_str_equal(text, " "))
        gtk_editable_set_text(self->text, "");
    g_signal_emit(self, typed_signal, 0);
}

void gw_chip_entry_finish_term(GwChipEntry *self)
{
    if (*gtk_editable_get_text(self->text) != '\0')
        add_chips(self, gtk_editable_get_text(self->text), "");
}

static void on_activate(GwChipEntry *self)
{
    g_signal_emit(self, submitted_signal, 0);
}

/* Takes the last chip back for editing, so that one key too many loses nothing. */
static void on_backspace(GwChipEntry *self)
{
    GtkWidget *chip = gtk_widget_get_last_child(self->chips);
    if (chip == nullptr || *gtk_editable_get_text(self->text) != '\0')
        return;
    g_signal_stop_emission_by_name(self->text, "backspace");
    gtk_editable_set_text(self->text, term_of(chip));
    gtk_editable_set_position(self->text, -1);
    remove_chip(self, chip);
}

static void scroll_to_text(gpointer data)
{
    g_autoptr(GtkAdjustment) scroll = data;
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
}

/* The viewport is being laid out, and would not follow until the next time. */
static void on_width_changed(GwChipEntry *self)
{
    if (gtk_widget_is_focus(GTK_WIDGET(self->text)))
        g_idle_add_once(scroll_to_text, g_object_ref(self->scroll));
}

void gw_chip_entry_describe(GwChipEntry *self, const char *label, const char *placeholder)
{
    self->placeholder = placeholder;
    gtk_text_set_placeholder_text(GTK_TEXT(self->text), placeholder);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

char *gw_chip_entry_join_terms(GwChipEntry *self)
{
    GString *terms = g_string_new(nullptr);
    for (GtkWidget *chip = first_chip(self); chip != nullptr;
         chip = gtk_widget_get_next_sibling(chip))
        g_string_append_printf(terms, "%s%s", terms->len > 0 ? ", " : "", term_of(chip));
    return g_string_free(terms, false);
}

void gw_chip_entry_set_terms(GwChipEntry *self, const char *text)
{
    for (GtkWidget *chip; (chip = first_chip(self)) != nullptr;)
        gtk_box_remove(GTK_BOX(self->chips), chip);
    add_chips(self, text, "");
}

bool gw_chip_entry_is_empty(GwChipEntry *self)
{
    return first_chip(self) == nullptr && *gtk_editable_get_text(self->text) == '\0';
}

void gw_chip_entry_set_known_words(GwChipEntry *self, GPtrArray *words)
{
    gw_suggestions_set_words(self->suggestions, words);
}

void gw_chip_entry_mark_words(GwChipEntry *self, const char *const *words)
{
    for (GtkWidget *chip = first_chip(self); chip != nullptr;
         chip = gtk_widget_get_next_sibling(chip)) {
        g_auto(GStrv) own = gw_split_words(term_of(chip));
        gtk_widget_remove_css_class(chip, "warning");
        for (char **word = own; *word != nullptr; word++)
            if (g_strv_contains(words, *word))
                gtk_widget_add_css_class(chip, "warning");
    }
}

static gboolean gw_chip_entry_grab_focus(GtkWidget *widget)
{
    return gtk_text_grab_focus_without_selecting(GTK_TEXT(GW_CHIP_ENTRY(widget)->text));
}

static gboolean gw_chip_entry_mnemonic_activate(GtkWidget *widget, gboolean)
{
    return gtk_widget_grab_focus(widget);
}

static guint new_signal(const char *name)
{
    return g_signal_new(name, GW_TYPE_CHIP_ENTRY, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                        G_TYPE_NONE, 0);
}

static void gw_chip_entry_class_init(GwChipEntryClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = gw_chip_entry_grab_focus;
    widget->mnemonic_activate = gw_chip_entry_mnemonic_activate;
    typed_signal = new_signal("typed");
    terms_changed_signal = new_signal("terms-changed");
    submitted_signal = new_signal("submitted");
    gtk_widget_class_set_css_name(widget, "entry");
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/chip-entry.ui");
    gtk_widget_class_bind_template_child(widget, GwChipEntry, chips);
    gtk_widget_class_bind_template_child(widget, GwChipEntry, text);
    gtk_widget_class_bind_template_child(widget, GwChipEntry, scroll);
    gtk_widget_class_bind_template_callback(widget, on_text_changed);
    gtk_widget_class_bind_template_callback(widget, on_activate);
    gtk_widget_class_bind_template_callback(widget, on_backspace);
    gtk_widget_class_bind_template_callback(widget, on_width_changed);
}

static void gw_chip_entry_init(GwChipEntry *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->suggestions = gw_suggestions_new(GTK_TEXT(self->text));
    g_signal_connect_swapped(self->suggestions, "chosen", G_CALLBACK(gw_chip_entry_finish_term),
                             self);
}
