#include "thumbnail.h"

#include "rows.h"

#define SELECT_GLYPHS                                                                              \
    "SELECT character, origin, iif(edit.outline IS NULL, glyph.advance, edit.advance), "           \
    "ifnull(edit.outline, glyph.outline) FROM glyph "                                              \
    "LEFT JOIN glyph_edit AS edit USING (glyph_set, character) WHERE glyph_set = ? AND "
#define FIRST_THAT_SHOW " AND glyph.advance > 0 AND glyph.outline != '' ORDER BY character LIMIT 7"

/* The first choice that gives this many is taken, and else the last. */
constexpr int ENOUGH = 4;

static const char *const choices[] = {
    SELECT_GLYPHS "character IN (72, 97, 109, 98, 117, 114, 103) "
                  "ORDER BY instr('Hamburg', char(character))",
    SELECT_GLYPHS "character >= unicode('A')" FIRST_THAT_SHOW,
    SELECT_GLYPHS "TRUE" FIRST_THAT_SHOW,
};

GPtrArray *gw_project_load_specimen(GwProject *project, gint64 id, GError **error)
{
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    for (guint i = 0; i < G_N_ELEMENTS(choices) && glyphs->len < ENOUGH; i++) {
        g_ptr_array_set_size(glyphs, 0);
        if (!gw_project_read_rows(project, choices[i], id, gw_read_glyph, glyphs, error))
            return nullptr;
    }
    return g_steal_pointer(&glyphs);
}
