#include "retouch.h"

#include "edits.h"

gboolean gw_retouch_lock(GwProject *project, const GwGlyphSet *set, gunichar character,
                         gboolean is_locked, GError **error)
{
    GwGlyphEdit edit = gw_edits_get_glyph(set->edits, character);
    edit.is_locked = is_locked;
    return gw_project_edit_glyph(project, set->id, &edit, error);
}

gboolean gw_retouch_mark_reference(GwProject *project, const GwGlyphSet *set, gunichar character,
                                   gboolean is_reference, GError **error)
{
    return TRUE;
}

gboolean gw_retouch_accept(GwProject *project, const GwGlyphSet *set, gunichar character,
                           GError **error)
{
    return TRUE;
}

gboolean gw_retouch_move_bearings(GwProject *project, const GwGlyphSet *set, gunichar character,
                                  float left, float right, GError **error)
{
    return TRUE;
}

gboolean gw_retouch_brush(GwProject *project, const GwGlyphSet *set, gunichar character,
                          const GwBrushStroke *stroke, GError **error)
{
    return TRUE;
}

gboolean gw_retouch_import(GwProject *project, const GwGlyphSet *set, gunichar character,
                           const char *name, GBytes *bytes, GCancellable *cancellable,
                           GError **error)
{
    return TRUE;
}

gboolean gw_retouch_revert(GwProject *project, const GwGlyphSet *set, gunichar character,
                           GwRevertParts parts, GError **error)
{
    return TRUE;
}
