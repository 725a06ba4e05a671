#include "glyph.h"

GwGlyph *gw_glyph_new(gunichar character, GwOrigin origin, GwOutline *outline, float advance)
{
    GwGlyph *glyph = g_atomic_rc_box_new(GwGlyph);
    *glyph = (GwGlyph){character, origin, advance, outline};
    return glyph;
}

GwGlyph *gw_glyph_copy(const GwGlyph *glyph)
{
    GwGlyph *copy = g_atomic_rc_box_new(GwGlyph);
    *copy = *glyph;
    copy->outline = g_array_copy(glyph->outline);
    return copy;
}

GwGlyph *gw_glyph_ref(GwGlyph *glyph)
{
    return g_atomic_rc_box_acquire(glyph);
}

static void clear_glyph(gpointer glyph)
{
    g_array_unref(((GwGlyph *) glyph)->outline);
}

void gw_glyph_unref(GwGlyph *glyph)
{
    g_atomic_rc_box_release_full(glyph, clear_glyph);
}

GPtrArray *gw_glyph_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify) gw_glyph_unref);
}

void gw_glyph_array_extend(GPtrArray *glyphs, const GPtrArray *more)
{
    for (guint i = 0; i < more->len; i++)
        g_ptr_array_add(glyphs, gw_glyph_ref(more->pdata[i]));
}

static int compare_characters(gconstpointer a, gconstpointer b)
{
    return (int) (*(GwGlyph *const *) a)->character - (int) (*(GwGlyph *const *) b)->character;
}

void gw_glyph_array_sort(GPtrArray *glyphs)
{
    g_ptr_array_sort(glyphs, compare_characters);
}

GwGlyph *gw_glyph_array_find(const GPtrArray *glyphs, gunichar character)
{
    for (guint i = 0; i < glyphs->len; i++)
        if (((GwGlyph *) glyphs->pdata[i])->character == character)
            return glyphs->pdata[i];
    return NULL;
}

GwGlyph *gw_glyph_array_search(const GPtrArray *glyphs, gunichar character)
{
    if (glyphs->len == 0)
        return NULL;
    const GwGlyph *key = &(GwGlyph){character};
    GwGlyph **found =
        bsearch(&key, glyphs->pdata, glyphs->len, sizeof(gpointer), compare_characters);
    return found != NULL ? *found : NULL;
}
