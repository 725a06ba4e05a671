#include "suggestions.h"

#include "words.h"

#include <glib/gi18n.h>

constexpr int MAX_SHOWN = 7;

struct _GwSuggestions {
    GtkPopover parent_instance;
    GtkEditable *text;
    GtkListBox *list;
    GPtrArray *words;
    int kept; /* how many characters of the text come before what is being completed */
};

G_DEFINE_FINAL_TYPE(GwSuggestions, gw_suggestions, GTK_TYPE_POPOVER)

static guint chosen_signal;

static int add_matches(GwSuggestions *self, const char *typed)
{
    g_autofree char *start = gw_fold_words(typed);
    int count = 0;
    for (guint i = 0; *start != '\0' && i < self->words->len && count < MAX_SHOWN; i++) {
        if (!g_str_has_prefix(self->words->pdata[i], start))
            continue;
        gtk_list_box_append(self->list, g_object_new(GTK_TYPE_LABEL, "label", self->words->pdata[i],
                                                     "xalign", 0.0, nullptr));
        count++;
    }
    return count;
}

/* Completes as much of the end as it can: "art d" before "d". */
static void refresh(GwSuggestions *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0)) != nullptr;)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    const char *text = gtk_editable_get_text(self->text);
    bool may_offer = self->words != nullptr && gtk_widget_is_focus(GTK_WIDGET(self->text));
    const char *tail = text + strlen(text), *best = nullptr;
    for (int words = 0; may_offer && words < GW_MAX_IMPRESSION_WORDS && tail > text; words++) {
        for (tail--; tail > text && tail[-1] != ' ';)
            tail--;
        best = tail;
    }
    while (best != nullptr && add_matches(self, best) == 0) {
        best = strchr(best, ' ');
        best = best != nullptr ? best + 1 : nullptr;
    }
    if (best != nullptr)
        self->kept = (int) g_utf8_pointer_to_offset(text, best);
    gtk_widget_set_visible(GTK_WIDGET(self), best != nullptr);
    if (best != nullptr)
        gtk_popover_present(GTK_POPOVER(self));
}

static void choose(GwSuggestions *self, GtkListBoxRow *row)
{
    g_autofree char *before = gtk_editable_get_chars(self->text, 0, self->kept);
    g_autofree char *text = g_strconcat(
        before, gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))), nullptr);
    gtk_editable_set_text(self->text, text);
    g_signal_emit(self, chosen_signal, 0);
}

/* Beyond either end no row is selected, and Enter takes the text as typed. */
static void move_selection(GwSuggestions *self, int step)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int index = row != nullptr ? gtk_list_box_row_get_index(row) + step : step > 0 ? 0 : -1;
    gtk_list_box_select_row(
        self->list, index >= 0 ? gtk_list_box_get_row_at_index(self->list, index) : nullptr);
    row = gtk_list_box_get_selected_row(self->list);
    if (row != nullptr)
        gtk_accessible_update_relation(GTK_ACCESSIBLE(self->text),
                                       GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT, row, -1);
    else
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->text),
                                      GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT);
}

static gboolean on_key_pressed(GwSuggestions *self, guint key)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return false;
    GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->list);
    if (key == GDK_KEY_Down || key == GDK_KEY_Up)
        move_selection(self, key == GDK_KEY_Down ? 1 : -1);
    else if (key == GDK_KEY_Escape)
        gtk_widget_hide(GTK_WIDGET(self));
    else if (selected != nullptr &&
             (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Tab))
        choose(self, selected);
    else
        return false;
    return true;
}

void gw_suggestions_set_words(GwSuggestions *self, GPtrArray *words)
{
    g_clear_pointer(&self->words, g_ptr_array_unref);
    self->words = g_ptr_array_ref(words);
    refresh(self);
}

static void gw_suggestions_finalize(GObject *object)
{
    g_clear_pointer(&GW_SUGGESTIONS(object)->words, g_ptr_array_unref);
    G_OBJECT_CLASS(gw_suggestions_parent_class)->finalize(object);
}

static void gw_suggestions_class_init(GwSuggestionsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_suggestions_finalize;
    chosen_signal = g_signal_new("chosen", GW_TYPE_SUGGESTIONS, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void gw_suggestions_init(GwSuggestions *self)
{
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Known words"), -1);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(choose), self);
    gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(self->list));
    gtk_widget_add_css_class(GTK_WIDGET(self), "suggestions");
}

GwSuggestions *gw_suggestions_new(GtkText *text)
{
    GwSuggestions *self = g_object_new(GW_TYPE_SUGGESTIONS, "autohide", false, "has-arrow", false,
                                       "can-focus", false, "halign", GTK_ALIGN_START, nullptr);
    self->text = GTK_EDITABLE(text);
    gtk_widget_set_parent(GTK_WIDGET(self), GTK_WIDGET(text));
    g_signal_connect_object(text, "destroy", G_CALLBACK(gtk_widget_unparent), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(text, "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);

    GtkEventController *keys = gtk_event_controller_key_new(),
                       *focus = gtk_event_controller_focus_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key_pressed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(gtk_widget_hide), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(text), keys);
    gtk_widget_add_controller(GTK_WIDGET(text), focus);
    return self;
}
