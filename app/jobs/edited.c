#include "edited.h"

#include "companion.h"
#include "compose.h"
#include "diacritics.h"
#include "kept-anchors.h"
#include "references.h"
#include "respace.h"

/* Recipes, and the kerning of an extended font, go by whose glyph it is, so that does not change.
 * But a mark that the designer has placed must not be moved as the model's are. */
static GwGlyph *make_replacement(const GwGlyphEdit *edit, const GwGlyph *drawn,
                                 const GwOriginal *original)
{
    GwGlyph *glyph =
        original != nullptr ? gw_glyph_copy(edit->drawing) : gw_glyph_copy_shallow(edit->drawing);
    if (original != nullptr)
        gw_original_resize(original, glyph);
    glyph->origin = drawn != nullptr ? drawn->origin : GW_ORIGIN_GENERATED;
    if (glyph->origin == GW_ORIGIN_GENERATED && edit->kind != GW_DRAWING_ALTERNATIVE &&
        gw_character_is_accent(glyph->character))
        glyph->origin = GW_ORIGIN_PICTURE;
    if (drawn != nullptr)
        memcpy(glyph->anchors, drawn->anchors, sizeof glyph->anchors);
    glyph->marks = GW_MARK_REPLACED;
    glyph->doubt = gw_glyph_lacks_ink(glyph) ? GW_DOUBT_BLANK : GW_DOUBT_NONE;
    return glyph;
}

/* Takes @drawn, which is sorted. What came out blank is left out, so that programs fall back on
 * another font for it. */
static GPtrArray *replace_drawings(GPtrArray *drawn, const GwEdits *edits,
                                   const GwOriginal *original)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (guint i = 0; i < drawn->len; i++) {
        GwGlyph *glyph = drawn->pdata[i];
        if (gw_edits_get_glyph(edits, glyph->character).drawing == nullptr &&
            !gw_glyph_has_failed(glyph))
            g_ptr_array_add(glyphs, gw_glyph_ref(glyph));
    }
    for (guint i = 0; i < edits->glyphs->len; i++) {
        const GwGlyphEdit *edit = &g_array_index(edits->glyphs, GwGlyphEdit, i);
        if (edit->drawing != nullptr)
            g_ptr_array_add(
                glyphs,
                make_replacement(edit, gw_glyph_array_search(drawn, edit->character), original));
    }
    g_ptr_array_unref(drawn);
    gw_glyph_array_sort(glyphs);
    return glyphs;
}

static void unshare(GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++) {
        g_autoptr(GwGlyph) shared = glyphs->pdata[i];
        glyphs->pdata[i] = gw_glyph_copy(shared);
    }
}

GPtrArray *gw_gather_glyphs(const GwGlyphSet *set, GwOriginal *original, bool is_bold)
{
    GPtrArray *drawn = gw_glyph_array_new();
    for (guint i = 0; i < set->glyphs->len; i++)
        if (((GwGlyph *) set->glyphs->pdata[i])->origin != GW_ORIGIN_COMPOSED)
            g_ptr_array_add(drawn, gw_glyph_ref(set->glyphs->pdata[i]));
    gw_glyph_array_sort(drawn);
    if (original != nullptr) {
        unshare(drawn);
        gw_original_merge(original, drawn);
        gw_face_read_anchors(original->face, drawn);
    }
    g_autoptr(GPtrArray) edited = replace_drawings(drawn, set->edits, original);
    if (is_bold) {
        unshare(edited);
        gw_glyphs_embolden_proportional(edited);
    }
    GPtrArray *glyphs = gw_compose_copy(edited, set->characters);
    if (original != nullptr)
        gw_original_add_blanks(original, glyphs);
    return glyphs;
}

static GwGlyph *mark_glyph(const GwGlyphSet *set, GwGlyph *glyph)
{
    GwGlyphEdit edit = gw_edits_get_glyph(set->edits, glyph->character);
    GwMarks marks = glyph->marks | (edit.is_locked ? GW_MARK_LOCKED : 0) |
                    (gw_is_reference(glyph, &edit) ? GW_MARK_REFERENCE : 0);
    bool is_frozen = edit.drawing != nullptr && edit.kind == GW_DRAWING_FROZEN;
    /* One that failed is not in the font, which no dismissal mends. */
    bool is_dismissed = (edit.is_locked || edit.is_accepted) && !gw_glyph_has_failed(glyph);
    GwDoubt doubt = is_dismissed ? GW_DOUBT_NONE : glyph->doubt;
    if (marks == glyph->marks && doubt == glyph->doubt)
        return gw_glyph_ref(glyph);
    GwGlyph *marked = gw_glyph_copy_shallow(glyph);
    marked->marks = is_frozen ? marks & ~GW_MARK_REPLACED : marks;
    marked->origin = is_frozen ? GW_ORIGIN_COMPOSED : glyph->origin;
    marked->doubt = doubt;
    return marked;
}

/* The designer must see them to mend them. */
static void add_failures(GPtrArray *glyphs, const GwGlyphSet *set)
{
    g_autoptr(GPtrArray) failures = g_ptr_array_new();
    for (guint i = 0; i < set->glyphs->len; i++) {
        GwGlyph *glyph = set->glyphs->pdata[i];
        if (gw_glyph_has_failed(glyph) &&
            gw_glyph_array_search(glyphs, glyph->character) == nullptr)
            g_ptr_array_add(failures, glyph);
    }
    gw_glyph_array_extend(glyphs, failures);
    if (failures->len > 0)
        gw_glyph_array_sort(glyphs);
}

GPtrArray *gw_list_edited(const GwGlyphSet *set, const GPtrArray *earlier)
{
    g_autoptr(GPtrArray) gathered = gw_gather_glyphs(set, nullptr, false);
    add_failures(gathered, set);
    GPtrArray *glyphs = gw_respace(gathered, set->edits, 1);
    for (guint i = 0; i < glyphs->len; i++) {
        g_autoptr(GwGlyph) spaced = glyphs->pdata[i], marked = mark_glyph(set, spaced);
        GwGlyph *old =
            earlier != nullptr ? gw_glyph_array_search(earlier, marked->character) : nullptr;
        glyphs->pdata[i] = gw_glyph_ref(gw_glyph_equal(old, marked) ? old : marked);
    }
    return glyphs;
}

GwGlyph *gw_find_edited(const GwGlyphSet *set, gunichar character)
{
    g_autoptr(GPtrArray) glyphs = gw_list_edited(set, nullptr);
    GwGlyph *glyph = gw_glyph_array_search(glyphs, character);
    return glyph != nullptr ? gw_glyph_ref(glyph) : nullptr;
}

GArray *gw_list_changes(const GPtrArray *earlier, const GPtrArray *later)
{
    GArray *changes = g_array_new(false, false, sizeof(gunichar));
    for (guint i = 0, j = 0; i < earlier->len || j < later->len;) {
        const GwGlyph *before = i < earlier->len ? earlier->pdata[i] : nullptr;
        const GwGlyph *after = j < later->len ? later->pdata[j] : nullptr;
        gunichar was = before != nullptr ? before->character : G_MAXUINT32;
        gunichar is = after != nullptr ? after->character : G_MAXUINT32;
        gunichar character = MIN(was, is);
        if (!gw_glyph_equal(before, after))
            g_array_append_val(changes, character);
        i += was == character;
        j += is == character;
    }
    return changes;
}
