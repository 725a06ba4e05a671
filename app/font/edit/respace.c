#include "respace.h"

typedef struct {
    const GPtrArray *glyphs;
    const GwEdits *edits;
    float scale;
} Font;

typedef struct {
    float left, right;
} Bearings;

static Bearings add_up(const Font *font, gunichar character)
{
    Bearings sum = {};
    while (character != 0) {
        GwGlyphEdit edit = gw_edits_get_glyph(font->edits, character);
        sum.left += rintf(edit.left * font->scale) / font->scale;
        sum.right += rintf(edit.right * font->scale) / font->scale;
        const GwGlyph *glyph = gw_glyph_array_search(font->glyphs, character);
        character = glyph != nullptr ? glyph->base : 0;
    }
    return sum;
}

GwGlyph *gw_glyph_respace(const GwGlyph *glyph, float left, float right)
{
    GwGlyph *copy = gw_glyph_copy(glyph);
    gw_glyph_move_across(copy, left);
    if (!g_unichar_iszerowidth(glyph->character) || glyph->advance > 0)
        copy->advance = MAX(glyph->advance + left + right, 0);
    return copy;
}

static GwGlyph *respace(const Font *font, GwGlyph *glyph)
{
    GwGlyphEdit edit = gw_edits_get_glyph(font->edits, glyph->character);
    bool is_edited = edit.left != 0 || edit.right != 0;
    if (!is_edited && glyph->origin != GW_ORIGIN_COMPOSED)
        return gw_glyph_ref(glyph);
    Bearings added = add_up(font, glyph->character);
    GwGlyph *copy = gw_glyph_respace(glyph, added.left, added.right);
    for (guint i = 0; i < copy->n_components; i++)
        copy->components[i].offset.x +=
            added.left - add_up(font, copy->components[i].character).left;
    copy->marks |= is_edited ? GW_MARK_RESPACED : 0;
    return copy;
}

GPtrArray *gw_respace(const GPtrArray *glyphs, const GwEdits *edits, float scale)
{
    Font font = {glyphs, edits, scale};
    GPtrArray *spaced = gw_glyph_array_new();
    for (guint i = 0; i < glyphs->len; i++)
        g_ptr_array_add(spaced, respace(&font, glyphs->pdata[i]));
    return spaced;
}
