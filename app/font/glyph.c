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

GwGlyph *gw_glyph_copy_shallow(const GwGlyph *glyph)
{
    GwGlyph *copy = g_atomic_rc_box_new(GwGlyph);
    *copy = *glyph;
    g_array_ref(copy->outline);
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

static bool outlines_equal(const GwOutline *a, const GwOutline *b)
{
    return a == b || (a->len == b->len &&
                      (a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(GwSegment)) == 0));
}

bool gw_glyph_equal(const GwGlyph *a, const GwGlyph *b)
{
    if (a == b || a == nullptr || b == nullptr)
        return a == b;
    return a->character == b->character && a->origin == b->origin && a->advance == b->advance &&
           a->doubt == b->doubt && a->marks == b->marks && a->n_components == b->n_components &&
           outlines_equal(a->outline, b->outline);
}

void gw_glyph_move_across(GwGlyph *glyph, float shift)
{
    gw_outline_place(glyph->outline, (GwPlacement){1, {shift}});
    for (int kind = 0; kind < GW_N_ANCHORS; kind++)
        glyph->anchors[kind].at.x += shift;
}

GPtrArray *gw_glyph_array_new()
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
    return nullptr;
}

GwGlyph *gw_glyph_array_search(const GPtrArray *glyphs, gunichar character)
{
    if (glyphs->len == 0)
        return nullptr;
    const GwGlyph *key = &(GwGlyph){character};
    GwGlyph **found =
        bsearch(&key, glyphs->pdata, glyphs->len, sizeof(gpointer), compare_characters);
    return found != nullptr ? *found : nullptr;
}
