#include "glyph.h"

GwGlyph *gw_glyph_new(gunichar character, GwOrigin origin, GwOutline *outline, float advance)
{
    GwGlyph *glyph = g_atomic_rc_box_new(GwGlyph);
    *glyph = (GwGlyph){character, origin, advance, outline};
    return glyph;
}

GwGlyph *gw_glyph_copy(const GwGlyph *glyph)
{
    return gw_glyph_new(glyph->character, glyph->origin, g_array_copy(glyph->outline),
                        glyph->advance);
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

static int compare_characters(gconstpointer a, gconstpointer b)
{
    return (int) (*(GwGlyph *const *) a)->character - (int) (*(GwGlyph *const *) b)->character;
}

void gw_glyph_array_sort(GPtrArray *glyphs)
{
    g_ptr_array_sort(glyphs, compare_characters);
}
