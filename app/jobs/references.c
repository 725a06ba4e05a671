#include "references.h"

static bool is_own(const GwGlyph *glyph)
{
    return glyph->origin == GW_ORIGIN_FONT || glyph->origin == GW_ORIGIN_PICTURE;
}

bool gw_is_reference(const GwGlyph *glyph, const GwGlyphEdit *edit)
{
    return edit->reference == GW_REFERENCE_ALWAYS ||
           (edit->reference == GW_REFERENCE_IF_OWN && is_own(glyph));
}

/* Either may be nullptr, but not both. */
static void add_reference(GPtrArray *references, GwGlyph *drawn, GwGlyph *drawing)
{
    GwGlyph *reference = gw_glyph_copy_shallow(drawing != nullptr ? drawing : drawn);
    reference->origin = drawn != nullptr && is_own(drawn) ? drawn->origin : GW_ORIGIN_PICTURE;
    g_ptr_array_add(references, reference);
}

static void add_own(GPtrArray *references, const GwGlyphSet *set, GwReferenceChoice choice)
{
    for (guint i = 0; i < set->glyphs->len; i++) {
        GwGlyph *glyph = set->glyphs->pdata[i];
        GwGlyphEdit edit = gw_edits_get_glyph(set->edits, glyph->character);
        if (is_own(glyph) && edit.reference == choice)
            add_reference(references, glyph, edit.drawing);
    }
}

GPtrArray *gw_list_references(const GwGlyphSet *set, guint *favourites)
{
    GPtrArray *references = gw_glyph_array_new();
    if (set->candidate != nullptr)
        gw_glyph_array_extend(references, set->candidate->letters);
    for (guint i = 0; i < set->edits->glyphs->len; i++) {
        const GwGlyphEdit *edit = &g_array_index(set->edits->glyphs, GwGlyphEdit, i);
        GwGlyph *drawn = gw_glyph_array_search(set->glyphs, edit->character);
        if (edit->reference == GW_REFERENCE_ALWAYS &&
            (drawn != nullptr || edit->drawing != nullptr))
            add_reference(references, drawn, edit->drawing);
    }
    if (favourites != nullptr)
        *favourites = references->len;
    add_own(references, set, GW_REFERENCE_IF_OWN);
    /* A font must take after something. */
    if (references->len == 0)
        add_own(references, set, GW_REFERENCE_NEVER);
    return references;
}
