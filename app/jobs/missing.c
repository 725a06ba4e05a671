#include "missing.h"

#include "charset.h"

GArray *gw_list_missing(const GwGlyphSet *set)
{
    g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < set->glyphs->len; i++)
        g_hash_table_add(present, GUINT_TO_POINTER(((GwGlyph *) set->glyphs->pdata[i])->character));
    /* Text cannot be set without a space, so every font gets one. */
    g_autofree char *text = g_strconcat(set->characters, " ", NULL);
    g_autoptr(GArray) asked = gw_characters_parse(text);
    GArray *missing = g_array_new(FALSE, FALSE, sizeof(gunichar));
    for (guint i = 0; i < asked->len; i++) {
        gunichar character = g_array_index(asked, gunichar, i);
        if (!g_hash_table_contains(present, GUINT_TO_POINTER(character)))
            g_array_append_val(missing, character);
    }
    return missing;
}
