#include "edited.h"

#include "compose.h"

GPtrArray *gw_list_edited(const GwGlyphSet *set, const GPtrArray *earlier)
{
    return gw_compose_copy(set->glyphs, set->characters);
}

GArray *gw_list_changes(const GPtrArray *earlier, const GPtrArray *later)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(gunichar));
    for (guint i = 0, j = 0; i < earlier->len || j < later->len;) {
        const GwGlyph *before = i < earlier->len ? earlier->pdata[i] : NULL;
        const GwGlyph *after = j < later->len ? later->pdata[j] : NULL;
        gunichar old = before != NULL ? before->character : G_MAXUINT32;
        gunichar new = after != NULL ? after->character : G_MAXUINT32;
        gunichar character = MIN(old, new);
        if (before != after)
            g_array_append_val(changes, character);
        i += old == character;
        j += new == character;
    }
    return changes;
}
