#include "original.h"

#include "charset.h"
#include "face-private.h"
#include "scene.h"

/* A character map ends with it. */
constexpr int END_OF_MAP = 0xffff;

static GHashTable *list_overridden(const GPtrArray *sources, guint first)
{
    GHashTable *overridden = g_hash_table_new(nullptr, nullptr);
    for (guint i = first; i < sources->len; i++) {
        const GwSource *source = sources->pdata[i];
        if (source->text == nullptr || gw_bytes_are_picture(source->bytes))
            continue;
        g_autoptr(GArray) characters = gw_characters_parse(source->text);
        for (guint c = 0; c < characters->len; c++)
            g_hash_table_add(overridden, GUINT_TO_POINTER(g_array_index(characters, gunichar, c)));
    }
    return overridden;
}

GwOriginal *gw_original_find(const GPtrArray *sources)
{
    for (guint i = sources->len; i-- > 0;) {
        GwSource *source = sources->pdata[i];
        if (source->text != nullptr || gw_bytes_are_picture(source->bytes))
            continue;
        GwFace *face = gw_face_new(source->bytes, 0, nullptr);
        if (face == nullptr)
            continue;
        GwOriginal original = {gw_source_ref(source), face, face->cap_height / GW_CAP_HEIGHT,
                               list_overridden(sources, i + 1)};
        return g_memdup2(&original, sizeof original);
    }
    return nullptr;
}

void gw_original_free(GwOriginal *original)
{
    gw_source_unref(original->source);
    gw_face_free(original->face);
    g_hash_table_unref(original->overridden);
    g_free(original);
}

/* nullptr if the original lacks @character. */
static GwGlyph *load_glyph(GwOriginal *original, gunichar character)
{
    guint index = FT_Get_Char_Index(original->face->ft, character);
    if (index == 0 || !g_unichar_validate(character) || character == END_OF_MAP)
        return nullptr;
    GwGlyph *glyph = gw_face_load_unscaled(original->face, index, character);
    if (glyph != nullptr)
        gw_glyph_scale(glyph, 1 / original->scale);
    return glyph;
}

static void add_mapped(GwOriginal *original, GPtrArray *glyphs, bool with_blanks)
{
    g_autoptr(GArray) characters = gw_face_list_characters(original->face);
    g_autoptr(GPtrArray) more = gw_glyph_array_new();
    for (guint i = 0; i < characters->len; i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        if (gw_glyph_array_search(glyphs, character) != nullptr)
            continue;
        g_autoptr(GwGlyph) glyph = load_glyph(original, character);
        if (glyph != nullptr && (with_blanks || !gw_glyph_lacks_ink(glyph)))
            g_ptr_array_add(more, g_steal_pointer(&glyph));
    }
    gw_glyph_array_extend(glyphs, more);
    gw_glyph_array_sort(glyphs);
}

/* The original's glyph in place of @stored, or nullptr where the designer or we have a better one.
 */
static GwGlyph *load_replacement(GwOriginal *original, const GwGlyph *stored)
{
    if (stored->origin == GW_ORIGIN_PICTURE ||
        (stored->origin == GW_ORIGIN_FONT && stored->outline->len > 0 &&
         g_hash_table_contains(original->overridden, GUINT_TO_POINTER(stored->character))))
        return nullptr;
    g_autoptr(GwGlyph) glyph = load_glyph(original, stored->character);
    if (glyph == nullptr || (gw_glyph_lacks_ink(glyph) && stored->outline->len > 0))
        return nullptr;
    return g_steal_pointer(&glyph);
}

void gw_original_resize(const GwOriginal *original, GwGlyph *glyph)
{
    float em_scale = (float) original->face->ft->units_per_EM / GW_UNITS_PER_EM;
    if (gw_character_is_sized_by_em(glyph->character,
                                    fabsf(glyph->advance - GW_UNITS_PER_EM) < 0.01f))
        gw_glyph_scale(glyph, em_scale / original->scale);
}

static void adapt(const GwOriginal *original, GwGlyph *glyph)
{
    gw_original_resize(original, glyph);
    /* Another font's glyph has no part in the original's kerning, and gets ours as pictures do. */
    if (glyph->origin == GW_ORIGIN_FONT)
        glyph->origin = GW_ORIGIN_PICTURE;
}

void gw_original_merge(GwOriginal *original, GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *replacement = load_replacement(original, glyphs->pdata[i]);
        if (replacement == nullptr) {
            adapt(original, glyphs->pdata[i]);
            continue;
        }
        gw_glyph_unref(glyphs->pdata[i]);
        glyphs->pdata[i] = replacement;
    }
    add_mapped(original, glyphs, false);
}

void gw_original_add_blanks(GwOriginal *original, GPtrArray *glyphs)
{
    add_mapped(original, glyphs, true);
}

GwGlyph *gw_original_load_notdef(GwOriginal *original)
{
    return gw_face_load_unscaled(original->face, 0, 0);
}
