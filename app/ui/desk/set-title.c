#include "set-title.h"

#include <glib/gi18n.h>

char *gw_set_dup_title(const GwGlyphSet *set)
{
    /* Translators: a glyph set that has no name, by its number. */
    return set->name != nullptr ? g_strdup(set->name)
                                : g_strdup_printf(_("Set %u"), (guint) set->id);
}
