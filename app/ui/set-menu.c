#include "set-menu.h"

#include "glyph-set.h"

#include <glib/gi18n.h>

#define MAX_LISTED_KEYWORDS 32

/* Its family, and the start of its keywords. */
static char *name_set(const GwGlyphSet *set)
{
    if (set->candidate == NULL)
        return g_strdup(set->family);
    const char *keywords = set->candidate->brief.keywords;
    gboolean is_cut = g_utf8_strlen(keywords, -1) > MAX_LISTED_KEYWORDS;
    g_autofree char *start =
        is_cut ? g_utf8_substring(keywords, 0, MAX_LISTED_KEYWORDS) : g_strdup(keywords);
    return g_strdup_printf(_("%s, “%s%s”"), set->family, g_strdelimit(start, "\r\n", ' '),
                           is_cut ? "…" : "");
}

void gw_set_menu_fill(GMenu *menu, const GPtrArray *sets)
{
    g_menu_remove_all(menu);
    for (guint i = 0; i < sets->len; i++) {
        const GwGlyphSet *set = sets->pdata[i];
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(set->created);
        g_autofree char *date = time != NULL ? g_date_time_format(time, "%x %R") : g_strdup("");
        g_autofree char *name = name_set(set);
        g_autoptr(GString) label = g_string_new(NULL);
        g_string_printf(label, set->is_complete ? "%s — %s" : _("%s — %s, unfinished"), name, date);
        g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.show-set", "x", set->id);
        g_menu_append_item(menu, item);
    }
}
