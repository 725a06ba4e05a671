/* What a new drawing of a font keeps of the one before. */
#include "generate.h"

static gboolean have_same_sources(const GwGlyphSet *a, const GwGlyphSet *b)
{
    gboolean same = a->sources->len == b->sources->len && a->seed == b->seed &&
                    (a->candidate != NULL ? a->candidate->id : 0) ==
                        (b->candidate != NULL ? b->candidate->id : 0);
    for (guint i = 0; same && i < a->sources->len; i++) {
        const GwSource *one = a->sources->pdata[i], *other = b->sources->pdata[i];
        same = g_bytes_equal(one->bytes, other->bytes) && g_strcmp0(one->text, other->text) == 0 &&
               g_strcmp0(one->layout, other->layout) == 0;
    }
    return same;
}

/* The next after all takes in the project, so that going back to an early one repeats none. */
static gboolean choose_take(GwProject *project, GwGlyphSet *set, GError **error)
{
    g_autoptr(GPtrArray) sets = gw_project_list_sets(project, error);
    for (guint i = 0; sets != NULL && i < sets->len; i++)
        set->take = MAX(set->take, ((GwGlyphSet *) sets->pdata[i])->take + 1);
    return sets != NULL;
}

/* Sets @kept to the drawn glyph that the new set should have too, if any. */
static GwGlyphEdit pass_on(GwGlyphEdit edit, const GwGlyphSet *earlier, const GwGlyphSet *set,
                           GwGlyph **kept)
{
    GwGlyph *was = gw_glyph_array_search(earlier->glyphs, edit.character);
    GwGlyph *own = gw_glyph_array_search(set->glyphs, edit.character);
    /* A letter that the designer has since drawn outranks what stood in for it. */
    if (own != NULL && (was == NULL || was->origin == GW_ORIGIN_GENERATED))
        return (GwGlyphEdit){edit.character};
    if (edit.is_locked || (edit.reference == GW_REFERENCE_ALWAYS && own == NULL))
        *kept = was;
    else
        edit.is_accepted = FALSE;
    return edit;
}

static void inherit_glyphs(GwGlyphSet *set, const GwGlyphSet *earlier)
{
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    for (guint i = 0; i < earlier->edits->glyphs->len; i++) {
        GwGlyph *kept = NULL;
        GwGlyphEdit edit =
            pass_on(g_array_index(earlier->edits->glyphs, GwGlyphEdit, i), earlier, set, &kept);
        gw_edits_put_glyph(set->edits, &edit);
        if (kept != NULL)
            g_ptr_array_add(glyphs, gw_glyph_ref(kept));
    }
    g_autoptr(GPtrArray) imported = set->glyphs;
    set->glyphs = gw_glyph_array_new();
    for (guint i = 0; i < imported->len; i++)
        if (gw_glyph_array_search(glyphs, ((GwGlyph *) imported->pdata[i])->character) == NULL)
            g_ptr_array_add(set->glyphs, gw_glyph_ref(imported->pdata[i]));
    gw_glyph_array_extend(set->glyphs, glyphs);
    gw_glyph_array_sort(set->glyphs);
}

gboolean gw_inherit(GwProject *project, GwGlyphSet *set, gint64 id, GError **error)
{
    g_autoptr(GwGlyphSet) earlier = gw_project_load_set(project, id, error);
    if (earlier == NULL)
        return FALSE;
    gw_edits_free(set->edits);
    set->edits = gw_edits_copy(earlier->edits);
    inherit_glyphs(set, earlier);
    return !have_same_sources(set, earlier) || choose_take(project, set, error);
}
