#include "alternatives.h"

#include "edits.h"

gboolean gw_draw_alternatives(GwEngine *engine, const GwGlyphSet *set, gunichar character,
                              guint after, guint count, GwAlternativeFunc func, gpointer data,
                              GCancellable *cancellable, GError **error)
{
    GwGlyph *glyph = gw_glyph_array_find(set->glyphs, character);
    for (guint i = 1; glyph != NULL && i <= count; i++)
        func(glyph, after + i, data);
    return TRUE;
}

gboolean gw_choose_alternative(GwProject *project, const GwGlyphSet *set, GwGlyph *glyph,
                               guint take, GError **error)
{
    GwGlyphEdit edit = gw_edits_get_glyph(set->edits, glyph->character);
    edit.drawing = glyph;
    edit.kind = GW_DRAWING_ALTERNATIVE;
    edit.take = take;
    return gw_project_edit_glyph(project, set->id, &edit, error);
}

gboolean gw_regenerate(GwEngine *engine, GwProject *project, const GwGlyphSet *set,
                       gunichar character, GCancellable *cancellable, GError **error)
{
    return TRUE;
}
