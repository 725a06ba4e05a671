/* The Characters menu: named sets to tick, and further languages and text. */
#include "window-private.h"

#include "charset.h"
#include "dialogs.h"
#include "languages.h"

#include <glib/gi18n.h>

static GAction *find_tick(GwWindow *self, int charset)
{
    return g_action_map_lookup_action(G_ACTION_MAP(self), gw_charsets[charset].name);
}

static char *characters_of(int charset)
{
    GString *characters = g_string_new(NULL);
    gw_charset_append(gw_charsets[charset].name, characters);
    return g_string_free(characters, FALSE);
}

char *gw_window_list_characters(GwWindow *self)
{
    GString *characters = g_string_new(self->set != NULL ? self->set->characters : "");
    /* Backwards, as a set may begin with an earlier one. What is left was asked for singly. */
    for (int i = GW_N_CHARSETS; i-- > 0;) {
        g_autofree char *members = characters_of(i);
        g_string_replace(characters, members, "", 0);
    }
    for (int i = 0; i < GW_N_CHARSETS; i++) {
        g_autoptr(GVariant) state = g_action_get_state(find_tick(self, i));
        if (g_variant_get_boolean(state))
            gw_charset_append(gw_charsets[i].name, characters);
    }
    return g_string_free(characters, FALSE);
}

void gw_window_tick_charsets(GwWindow *self)
{
    for (int i = 0; i < GW_N_CHARSETS; i++) {
        g_autofree char *members = characters_of(i);
        gboolean is_asked =
            self->set != NULL ? strstr(self->set->characters, members) != NULL : i == 0;
        g_simple_action_set_state(G_SIMPLE_ACTION(find_tick(self, i)),
                                  g_variant_new_boolean(is_asked));
    }
}

static void on_charset_ticked(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    g_autofree char *characters = gw_window_list_characters(self);
    gw_window_generate(self, characters);
}

static void add_characters(GtkWindow *window, const char *languages, const char *text)
{
    GwWindow *self = GW_WINDOW(window);
    if (self->set == NULL)
        return;
    g_autoptr(GString) characters = g_string_new(self->set->characters);
    g_autoptr(GError) error = NULL;
    if (*languages != '\0' && !gw_languages_append(languages, characters, &error)) {
        gw_show_problem(window, error->message);
        return;
    }
    g_autoptr(GArray) typed = gw_characters_parse(text);
    for (guint i = 0; i < typed->len; i++)
        gw_characters_append(characters, g_array_index(typed, gunichar, i));
    if (!g_str_equal(characters->str, self->set->characters))
        gw_window_generate(self, characters->str);
}

static void on_more_characters(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gw_ask_for_characters(self, add_characters);
}

void gw_window_init_characters(GwWindow *self)
{
    for (int i = 0; i < GW_N_CHARSETS; i++) {
        GActionEntry tick = {gw_charsets[i].name, .state = i == 0 ? "true" : "false",
                             .change_state = on_charset_ticked};
        g_action_map_add_action_entries(G_ACTION_MAP(self), &tick, 1, self);
        g_autofree char *action = g_strconcat("win.", tick.name, NULL);
        g_menu_append(self->charset_menu, _(gw_charsets[i].title), action);
    }
    g_action_map_add_action_entries(
        G_ACTION_MAP(self), &(GActionEntry){"more-characters", on_more_characters}, 1, self);
    g_autoptr(GMenu) more = g_menu_new();
    g_menu_append(more, _("_Languages or Text…"), "win.more-characters");
    g_menu_append_section(self->charset_menu, NULL, G_MENU_MODEL(more));
}
