#include "excerpt.h"

#include "assemble.h"
#include "ttf.h"

/* What a shaper may turn to unasked: a space, dotless letters, a dotted circle for a stray mark and
 * a hyphen. A narrow letter and a wide one show whether the font is monospaced. */
#define ALWAYS_KEPT " ıȷ◌‐im"

typedef struct {
    GwGlyphSet *set; /* that the blueprint is of */
    GwBlueprint *blueprint;
} Memory;

struct GwExcerpter {
    Memory memories[2]; /* of the regular and of the bold */
};

GwExcerpter *gw_excerpter_new()
{
    return g_new0(GwExcerpter, 1);
}

void gw_excerpter_free(GwExcerpter *excerpter)
{
    for (gsize i = 0; i < G_N_ELEMENTS(excerpter->memories); i++) {
        g_clear_pointer(&excerpter->memories[i].set, gw_glyph_set_free);
        g_clear_pointer(&excerpter->memories[i].blueprint, gw_blueprint_free);
    }
    g_free(excerpter);
}

static bool has_drawings_of(const GwEdits *edits, const GwEdits *other)
{
    for (guint i = 0; i < other->glyphs->len; i++) {
        const GwGlyphEdit *theirs = &g_array_index(other->glyphs, GwGlyphEdit, i);
        if (!gw_glyph_equal(gw_edits_get_glyph(edits, theirs->character).drawing, theirs->drawing))
            return false;
    }
    return true;
}

static bool have_one_blueprint(const GwGlyphSet *a, const GwGlyphSet *b)
{
    bool alike = a->glyphs->len == b->glyphs->len && a->sources->len == b->sources->len &&
                 g_str_equal(a->characters, b->characters) && has_drawings_of(a->edits, b->edits) &&
                 has_drawings_of(b->edits, a->edits);
    for (guint i = 0; alike && i < a->sources->len; i++)
        alike = a->sources->pdata[i] == b->sources->pdata[i];
    for (guint i = 0; alike && i < a->glyphs->len; i++)
        alike = gw_glyph_equal(a->glyphs->pdata[i], b->glyphs->pdata[i]);
    return alike;
}

static const GwBlueprint *update_blueprint(GwExcerpter *excerpter, const GwGlyphSet *set,
                                           bool is_bold)
{
    Memory *memory = &excerpter->memories[is_bold ? 1 : 0];
    if (memory->set == nullptr || !have_one_blueprint(memory->set, set)) {
        g_autoptr(GwBlueprint) earlier = memory->blueprint;
        memory->blueprint = gw_blueprint_new(set, is_bold, earlier);
        g_clear_pointer(&memory->set, gw_glyph_set_free);
        memory->set = gw_glyph_set_copy(set);
    }
    return memory->blueprint;
}

/* With all that it is built from, and that a shaper may take it apart into. */
static void keep(GHashTable *kept, const GPtrArray *glyphs, gunichar character)
{
    if (character == 0 || !g_hash_table_add(kept, GUINT_TO_POINTER(character)))
        return;
    gunichar first = 0, second = 0;
    if (g_unichar_decompose(character, &first, &second)) {
        keep(kept, glyphs, first);
        keep(kept, glyphs, second);
    }
    const GwGlyph *glyph = gw_glyph_array_search(glyphs, character);
    if (glyph == nullptr)
        return;
    keep(kept, glyphs, glyph->base);
    for (guint i = 0; i < glyph->n_components; i++)
        keep(kept, glyphs, glyph->components[i].character);
}

/* A shaper joins a letter and the marks typed after it, if the font has them as one. */
static void keep_joined(GHashTable *kept, const GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++) {
        gunichar character = ((GwGlyph *) glyphs->pdata[i])->character;
        gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
        gsize count = g_unichar_fully_decompose(character, false, parts, G_N_ELEMENTS(parts));
        while (count > 0 && g_hash_table_contains(kept, GUINT_TO_POINTER(parts[count - 1])))
            count--;
        if (count == 0)
            keep(kept, glyphs, character);
    }
}

static GHashTable *list_kept(const GPtrArray *glyphs, const char *text)
{
    GHashTable *kept = g_hash_table_new(nullptr, nullptr);
    bool has_marks = false;
    g_autofree char *all = g_strconcat(ALWAYS_KEPT, text, nullptr);
    for (const char *c = all; *c != '\0'; c = g_utf8_next_char(c)) {
        keep(kept, glyphs, g_utf8_get_char(c));
        has_marks = has_marks || g_unichar_iszerowidth(g_utf8_get_char(c));
    }
    if (has_marks)
        keep_joined(kept, glyphs);
    return kept;
}

GwExcerpt *gw_excerpt_new(GwExcerpter *excerpter, const GwGlyphSet *set, GwFontStyle style,
                          const char *text, GError **error)
{
    const GwBlueprint *blueprint = update_blueprint(excerpter, set, (style & GW_FONT_BOLD) != 0);
    g_autoptr(GHashTable) kept = list_kept(blueprint->glyphs, text);
    g_autoptr(GwFont) font = gw_assemble_from(blueprint, set, style, kept, error);
    GBytes *bytes = font != nullptr ? gw_ttf_new(font, error) : nullptr;
    if (bytes == nullptr)
        return nullptr;
    GwExcerpt excerpt = {bytes, g_steal_pointer(&font), blueprint->scale};
    return g_memdup2(&excerpt, sizeof excerpt);
}

void gw_excerpt_free(GwExcerpt *excerpt)
{
    g_bytes_unref(excerpt->bytes);
    gw_font_free(excerpt->font);
    g_free(excerpt);
}
