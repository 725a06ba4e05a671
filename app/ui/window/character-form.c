#include "character-form.h"

#include "character.h"
#include "charset.h"
#include "dialogs.h"
#include "language-list.h"

#include <glib/gi18n.h>

struct _GwCharacterForm {
    GtkBox parent_instance;
    GtkDropDown *language; /* whose first item is none */
    GtkEditable *text;
    GtkLabel *gaps;
    GArray *languages;
    GwDesk *desk;
};

G_DEFINE_FINAL_TYPE(GwCharacterForm, gw_character_form, GTK_TYPE_BOX)

static char *dup_wanted(GwCharacterForm *self)
{
    GString *wanted = g_string_new(nullptr);
    guint chosen = gtk_drop_down_get_selected(self->language);
    if (chosen > 0 && chosen <= self->languages->len)
        gw_language_append(g_array_index(self->languages, GwLanguage, chosen - 1).tag, wanted);
    return g_string_free(g_string_append(wanted, gtk_editable_get_text(self->text)), false);
}

static void show_gaps(GwCharacterForm *self)
{
    g_autofree char *text = dup_wanted(self);
    g_autoptr(GArray) wanted = gw_characters_parse(text);
    g_autoptr(GArray) missing = g_array_new(false, false, sizeof(gunichar));
    for (guint i = 0; i < wanted->len; i++)
        if (gw_desk_get_glyph(self->desk, g_array_index(wanted, gunichar, i)) == nullptr)
            g_array_append_val(missing, g_array_index(wanted, gunichar, i));
    g_autofree char *gaps = gw_characters_describe_missing(missing);
    gtk_label_set_text(self->gaps, wanted->len == 0   ? ""
                                   : missing->len > 0 ? gaps
                                                      : _("The font has all of these characters"));
}

static void on_accepted(GtkWidget *, GtkWidget *form)
{
    g_autofree char *wanted = dup_wanted(GW_CHARACTER_FORM(form));
    if (*wanted != '\0')
        gw_desk_add_characters(GW_CHARACTER_FORM(form)->desk, wanted);
}

void gw_ask_for_characters(GtkWidget *owner, GwDesk *desk)
{
    GwCharacterForm *self = g_object_new(GW_TYPE_CHARACTER_FORM, nullptr);
    self->desk = desk;
    g_signal_connect_swapped(self->language, "notify::selected", G_CALLBACK(show_gaps), self);
    g_signal_connect_swapped(self->text, "changed", G_CALLBACK(show_gaps), self);
    gw_ask_with_form(owner,
                     &(GwQuestion){_("Add Characters"),
                                   _("Choose a language or paste some text, and whatever the font "
                                     "lacks to write it is drawn."),
                                   .suggested = _("_Add")},
                     GTK_WIDGET(self), on_accepted);
    gtk_widget_grab_focus(GTK_WIDGET(self->language));
}

static GtkWidget *find_inside(GtkWidget *widget, GType type)
{
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : nullptr;
    for (GtkWidget *child = gtk_widget_get_first_child(widget);
         child != nullptr && found == nullptr; child = gtk_widget_get_next_sibling(child))
        found = find_inside(child, type);
    return found;
}

/* GTK 4.8 would put the focus in the list, where typing does nothing. */
static void focus_search_when_shown(GtkDropDown *drop_down)
{
    GtkWidget *popover = find_inside(GTK_WIDGET(drop_down), GTK_TYPE_POPOVER);
    GtkWidget *search = find_inside(GTK_WIDGET(drop_down), GTK_TYPE_SEARCH_ENTRY);
    if (popover != nullptr && search != nullptr)
        g_signal_connect_object(popover, "show", G_CALLBACK(gtk_widget_grab_focus), search,
                                G_CONNECT_AFTER | G_CONNECT_SWAPPED);
}

static void gw_character_form_finalize(GObject *object)
{
    g_array_unref(GW_CHARACTER_FORM(object)->languages);
    G_OBJECT_CLASS(gw_character_form_parent_class)->finalize(object);
}

static void gw_character_form_class_init(GwCharacterFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_character_form_finalize;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/character-form.ui");
    gtk_widget_class_bind_template_child(widget, GwCharacterForm, language);
    gtk_widget_class_bind_template_child(widget, GwCharacterForm, text);
    gtk_widget_class_bind_template_child(widget, GwCharacterForm, gaps);
}

static void gw_character_form_init(GwCharacterForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->languages = gw_list_languages();
    g_autoptr(GtkStringList) titles =
        gtk_string_list_new((const char *[]){_("Choose a Language"), nullptr});
    for (guint i = 0; i < self->languages->len; i++)
        gtk_string_list_append(titles, g_array_index(self->languages, GwLanguage, i).title);
    gtk_drop_down_set_model(self->language, G_LIST_MODEL(titles));
    focus_search_when_shown(self->language);
}
