#include "missing.h"

#include "charset.h"
#include "compose.h"

static GArray *list_needs(const GwGlyphSet *set, guint *n_glyphs)
{
    /* Text cannot be set without a space, so every font gets one. */
    g_autofree char *text = g_strconcat(set->characters, " ", nullptr);
    return gw_compose_list_needs(set->glyphs, text, n_glyphs);
}

GArray *gw_list_missing(const GwGlyphSet *set)
{
    return list_needs(set, nullptr);
}

guint gw_count_finished(const GwGlyphSet *set)
{
    guint count = 0;
    g_array_unref(list_needs(set, &count));
    return count;
}

GArray *gw_list_left_out(const GwGlyphSet *set, const GPtrArray *drawn)
{
    g_autoptr(GPtrArray) stored = gw_glyph_array_new();
    gw_glyph_array_extend(stored, set->glyphs);
    for (guint i = 0; i < drawn->len; i++)
        if (!gw_glyph_has_failed(drawn->pdata[i]))
            g_ptr_array_add(stored, gw_glyph_ref(drawn->pdata[i]));
    g_autoptr(GPtrArray) all = gw_compose_copy(stored, set->characters);
    g_autoptr(GArray) asked = gw_characters_parse(set->characters);
    GArray *left_out = g_array_new(false, false, sizeof(gunichar));
    for (guint i = 0; i < asked->len; i++)
        if (gw_glyph_array_search(all, g_array_index(asked, gunichar, i)) == nullptr)
            g_array_append_val(left_out, g_array_index(asked, gunichar, i));
    return left_out;
}
