#include "thumbnail.h"

#include "rows.h"

#define NEWEST_SET "(SELECT max(id) FROM glyph_set)"
#define SELECT_GLYPHS                                                                              \
    "SELECT character, origin, iif(edit.outline IS NULL, glyph.advance, edit.advance), "           \
    "ifnull(edit.outline, glyph.outline) FROM glyph "                                              \
    "LEFT JOIN glyph_edit AS edit USING (glyph_set, character) WHERE glyph_set = " NEWEST_SET

static const char specimen[] = "Hamburg";

static gboolean read_family(GwStatement *row, gpointer family)
{
    *(char **) family = g_strdup(gw_column_text(row, 0));
    return TRUE;
}

gboolean gw_project_read_thumbnail(GwProject *project, char **family, GPtrArray *glyphs,
                                   GError **error)
{
    gboolean ok =
        gw_project_visit_rows(project, "SELECT family FROM glyph_set WHERE id = " NEWEST_SET, 0,
                              read_family, family, error);
    guint start = glyphs->len, length = sizeof specimen - 1;
    for (guint i = 0; ok && i < length; i++)
        ok = gw_project_read_rows(project, SELECT_GLYPHS " AND character = ?", specimen[i],
                                  gw_read_glyph, glyphs, error);
    if (!ok || glyphs->len == start + length)
        return ok;
    /* Then the first that take up room, with letters ahead of ASCII's digits and signs. */
    g_ptr_array_set_size(glyphs, (int) start);
    static const char *const ranges[] = {
        SELECT_GLYPHS " AND character >= 65 AND glyph.advance > 0 AND glyph.outline != '' "
                      "ORDER BY character LIMIT ?",
        SELECT_GLYPHS " AND character > 32 ORDER BY character LIMIT ?"};
    for (guint i = 0; ok && i < G_N_ELEMENTS(ranges) && glyphs->len == start; i++)
        ok = gw_project_read_rows(project, ranges[i], length, gw_read_glyph, glyphs, error);
    return ok;
}
