#include "marks.h"

#include "glyph-order.h"

bool gw_glyph_is_mark(const GwGlyph *glyph)
{
    /* Shapers take a mark's advance away, which a vowel sign that stands in the line needs. */
    bool takes_room = g_unichar_type(glyph->character) == G_UNICODE_SPACING_MARK;
    return g_unichar_ismark(glyph->character) && !(takes_room && glyph->advance > 0);
}

bool gw_glyph_attaches_to(const GwGlyph *glyph, GwAnchorKind kind)
{
    if (!glyph->anchors[kind].is_set || !gw_glyph_is_mark(glyph))
        return false;
    for (GwAnchorKind earlier = 0; earlier < kind; earlier++)
        if (glyph->anchors[earlier].is_set)
            return false;
    return true;
}

GwAnchor gw_glyph_get_seat(const GwGlyph *glyph, GwAnchorKind kind)
{
    if (!gw_glyph_is_mark(glyph))
        return glyph->anchors[kind];
    if (kind == GW_ANCHOR_OGONEK || !gw_glyph_attaches_to(glyph, kind) || glyph->outline->len == 0)
        return (GwAnchor){false};
    /* The next mark then clears this one by as much as this one clears its letter. */
    GwBox box = gw_outline_bounds(glyph->outline);
    float height = rintf(kind == GW_ANCHOR_TOP ? box.top : box.bottom);
    return (GwAnchor){true, {glyph->anchors[kind].at.x, height}};
}

GArray *gw_font_list_marks(const GwFont *font, GwAnchorKind kind)
{
    GArray *marks = g_array_new(false, false, sizeof(guint));
    for (guint id = 1; id < gw_font_count_glyphs(font); id++)
        if (gw_glyph_attaches_to(gw_font_get_glyph(font, id), kind))
            g_array_append_val(marks, id);
    return marks;
}

GwDotlessForms gw_font_find_dotless_forms(const GwFont *font)
{
    /* Latin i and j, then their Cyrillic twins. */
    static const gunichar letters[GW_N_DOTTED_LETTERS][2] = {
        {'i', 0x131}, {'j', 0x237}, {0x456, 0x131}, {0x458, 0x237}};
    g_autoptr(GArray) marks = gw_font_list_marks(font, GW_ANCHOR_TOP);
    GwDotlessForms forms = {};
    for (gsize i = 0; marks->len > 0 && i < G_N_ELEMENTS(letters); i++) {
        forms.dotted[forms.count] = gw_font_find_id(font, letters[i][0]);
        forms.dotless[forms.count] = gw_font_find_id(font, letters[i][1]);
        forms.count += forms.dotted[forms.count] != 0 && forms.dotless[forms.count] != 0;
    }
    return forms;
}
