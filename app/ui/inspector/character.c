#include "character.h"

#include <glib/gi18n.h>

constexpr int MOST_NAMED = 12;

char *gw_characters_describe_missing(const GArray *characters)
{
    /* A left-to-right mark before each keeps the list in order whatever their direction. */
    g_autoptr(GString) list = g_string_new(nullptr);
    for (guint i = 0; i < MIN(characters->len, MOST_NAMED); i++) {
        GwCharacterText shown = gw_character_text(g_array_index(characters, gunichar, i));
        g_string_append_printf(list, i == 0 ? "%s" : " \u200E%s", shown.text);
    }
    g_string_append(list, characters->len > MOST_NAMED ? "\u200E…" : "");
    /* Translators: %s is the characters themselves, or the first few. */
    return g_strdup_printf(ngettext("The font lacks %'u character: %s",
                                    "The font lacks %'u characters: %s", characters->len),
                           characters->len, list->str);
}
