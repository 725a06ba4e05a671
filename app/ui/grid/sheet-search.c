/* Searching and filtering, and what is said when the font lacks what is sought. */
#include "sheet-private.h"

#include "character.h"
#include "charset.h"

#include <glib/gi18n.h>

void gw_sheet_find_missing(GwSheet *self)
{
    g_free(self->missing);
    self->missing = gw_query_list_missing(self->query, self->all);
    g_autoptr(GArray) characters = gw_characters_parse(self->missing);
    g_autofree char *text = gw_characters_describe_missing(characters);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    gtk_label_set_text(self->missing_label, text);
    adw_status_page_set_description(
        self->nothing, characters->len > 0
                           ? markup
                           : _("Search for characters, a code such as U+00E9, or a script."));
    gtk_widget_set_visible(self->add_all, characters->len > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "sheet.add-missing", characters->len > 0);
}

void gw_sheet_show_results(GwSheet *self)
{
    bool has_any = gw_listing_length(gw_grid_get_listing(self->grid)) > 0;
    bool has_searched = gw_listing_length(self->all) > 0;
    gtk_stack_set_visible_child_name(self->pages, has_any || !has_searched ? "grid" : "nothing");
    gtk_widget_set_visible(self->missing_bar, has_any && *self->missing != '\0');
}

static void on_search_changed(GwSheet *self)
{
    gw_query_free(self->query);
    self->query = gw_query_new(gtk_editable_get_text(self->search));
    gw_sheet_find_missing(self);
    gw_sheet_refilter(self);
    gw_grid_rewind(self->grid);
}

void gw_sheet_show_all(GwSheet *self)
{
    gtk_editable_set_text(self->search, "");
    gw_filter_set_state(self->filter, GW_STATE_ANY);
}

static void on_search_activated(GwSheet *self)
{
    const GwListing *found = gw_grid_get_listing(self->grid);
    if (gw_listing_length(found) > 0) {
        if (gw_listing_find(found, gw_desk_get_selected(self->desk)) == GW_NOWHERE)
            gw_desk_reveal(self->desk, gw_listing_get(found, 0));
        gtk_widget_grab_focus(GTK_WIDGET(self->grid));
    } else {
        gtk_widget_grab_focus(self->add_all);
    }
}

static void on_search_stopped(GwSheet *self)
{
    gw_sheet_show_all(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* A character that the font lacks is searched for, which brings the offer to add it. */
static void on_typed(GwSheet *self, gunichar character)
{
    if (gw_listing_find(self->all, character) != GW_NOWHERE) {
        gw_desk_reveal(self->desk, character);
        return;
    }
    char text[8] = {};
    g_unichar_to_utf8(character, text);
    gtk_editable_set_text(self->search, text);
    gtk_widget_activate_action(GTK_WIDGET(self), "sheet.search", nullptr);
}

void gw_sheet_init_search(GwSheet *self)
{
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
    g_signal_connect_swapped(self->filter, "changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->grid, "typed", G_CALLBACK(on_typed), self);
}
