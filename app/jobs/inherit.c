/* What a new drawing of a font keeps of the one before. */
#include "generate.h"

#include "import.h"

static bool have_same_sources(const GwGlyphSet *a, const GwGlyphSet *b)
{
    bool same = a->sources->len == b->sources->len && a->seed == b->seed &&
                (a->candidate != nullptr ? a->candidate->id : 0) ==
                    (b->candidate != nullptr ? b->candidate->id : 0);
    for (guint i = 0; same && i < a->sources->len; i++) {
        const GwSource *one = a->sources->pdata[i], *other = b->sources->pdata[i];
        same = g_bytes_equal(one->bytes, other->bytes) && g_strcmp0(one->text, other->text) == 0 &&
               g_strcmp0(one->layout, other->layout) == 0;
    }
    return same;
}

/* The next after all takes in the project, so that going back to an early one repeats none. */
static bool choose_take(GwProject *project, GwGlyphSet *set, GError **error)
{
    g_autoptr(GPtrArray) sets = gw_project_list_sets(project, error);
    for (guint i = 0; sets != nullptr && i < sets->len; i++)
        set->take = MAX(set->take, ((GwGlyphSet *) sets->pdata[i])->take + 1);
    return sets != nullptr;
}

static bool has_file(const GwGlyphSet *set, const GwSource *source)
{
    for (guint i = 0; i < set->sources->len; i++)
        if (g_bytes_equal(((GwSource *) set->sources->pdata[i])->bytes, source->bytes))
            return true;
    return false;
}

/* Whether an edit would hide a letter that the designer gave, now or before. */
static bool covers_own_letter(const GwGlyphSet *set)
{
    for (guint i = 0; i < set->edits->glyphs->len; i++) {
        const GwGlyphEdit *edit = &g_array_index(set->edits->glyphs, GwGlyphEdit, i);
        if (edit->drawing != nullptr &&
            gw_glyph_array_search(set->glyphs, edit->character) != nullptr)
            return true;
    }
    return false;
}

/* A set of the letters in the files that @earlier lacks. They take a second reading, so it stays
 * empty unless they matter. */
static GwGlyphSet *import_new_files(const GwGlyphSet *set, const GwGlyphSet *earlier)
{
    GwGlyphSet *news = gw_glyph_set_new(set->family, set->characters, set->seed);
    for (guint i = 0; i < set->sources->len; i++)
        if (!has_file(earlier, set->sources->pdata[i]))
            g_ptr_array_add(news->sources, gw_source_ref(set->sources->pdata[i]));
    if (news->sources->len > 0 && covers_own_letter(set))
        gw_import(news, nullptr, nullptr, nullptr, nullptr);
    return news;
}

/* Sets @kept to the drawn glyph that the new set should have too, if any. */
static GwGlyphEdit pass_on(GwGlyphEdit edit, const GwGlyphSet *earlier, const GwGlyphSet *set,
                           const GwGlyphSet *news, GwGlyph **kept)
{
    GwGlyph *was = gw_glyph_array_search(earlier->glyphs, edit.character);
    GwGlyph *own = gw_glyph_array_search(set->glyphs, edit.character);
    /* A letter that the designer has since drawn outranks what stood in for it. */
    if (own != nullptr && (was == nullptr || was->origin == GW_ORIGIN_GENERATED))
        return (GwGlyphEdit){edit.character};
    /* So does a new drawing of their own letter outrank their retouching of the old one. */
    if (!edit.is_locked && gw_glyph_array_search(news->glyphs, edit.character) != nullptr)
        edit.drawing = nullptr;
    if (edit.is_locked || (edit.reference == GW_REFERENCE_ALWAYS && own == nullptr))
        *kept = was;
    else
        edit.is_accepted = false;
    return edit;
}

static void inherit_glyphs(GwGlyphSet *set, const GwGlyphSet *earlier)
{
    g_autoptr(GwGlyphSet) news = import_new_files(set, earlier);
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    for (guint i = 0; i < earlier->edits->glyphs->len; i++) {
        GwGlyph *kept = nullptr;
        GwGlyphEdit edit = pass_on(g_array_index(earlier->edits->glyphs, GwGlyphEdit, i), earlier,
                                   set, news, &kept);
        gw_edits_put_glyph(set->edits, &edit);
        if (kept != nullptr)
            g_ptr_array_add(glyphs, gw_glyph_ref(kept));
    }
    g_autoptr(GPtrArray) imported = set->glyphs;
    set->glyphs = gw_glyph_array_new();
    for (guint i = 0; i < imported->len; i++)
        if (gw_glyph_array_search(glyphs, ((GwGlyph *) imported->pdata[i])->character) == nullptr)
            g_ptr_array_add(set->glyphs, gw_glyph_ref(imported->pdata[i]));
    gw_glyph_array_extend(set->glyphs, glyphs);
    gw_glyph_array_sort(set->glyphs);
}

bool gw_inherit(GwProject *project, GwGlyphSet *set, gint64 id, GError **error)
{
    g_autoptr(GwGlyphSet) earlier = gw_project_load_set(project, id, error);
    if (earlier == nullptr)
        return false;
    gw_edits_free(set->edits);
    set->edits = gw_edits_copy(earlier->edits);
    inherit_glyphs(set, earlier);
    return !have_same_sources(set, earlier) || choose_take(project, set, error);
}
