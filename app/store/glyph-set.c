#include "glyph-set.h"

#include "charset.h"
#include "compose.h"
#include "rows.h"

#define INSERT_GLYPH "INSERT INTO glyph VALUES (?, ?, ?, ?, ?, ?)"

GwGlyphSet *gw_glyph_set_new(const char *family, const char *characters, guint32 seed)
{
    GwGlyphSet *set = g_new(GwGlyphSet, 1);
    *set = (GwGlyphSet){.created = g_get_real_time() / G_USEC_PER_SEC,
                        .family = g_strdup(family),
                        .characters = g_strdup(characters),
                        .seed = seed,
                        .sources = gw_source_array_new(),
                        .glyphs = gw_glyph_array_new(),
                        .edits = gw_edits_new()};
    return set;
}

void gw_glyph_set_add_sources(GwGlyphSet *set, const GPtrArray *sources)
{
    for (guint i = 0; i < sources->len; i++)
        g_ptr_array_add(set->sources, gw_source_ref(sources->pdata[i]));
}

static void replace_text(char **text, const char *replacement)
{
    if (replacement == nullptr)
        return;
    g_free(*text);
    *text = g_strdup(replacement);
}

void gw_glyph_set_credit(GwGlyphSet *set, const char *designer, const char *copyright,
                         const char *licence)
{
    replace_text(&set->designer, designer);
    replace_text(&set->copyright, copyright);
    replace_text(&set->licence, licence);
}

GwGlyphSet *gw_glyph_set_new_for_candidate(const GwGlyphSet *set, GwCandidate *candidate)
{
    GwGlyphSet *copy = gw_glyph_set_new(set->family, set->characters, candidate->brief.seed);
    copy->candidate = gw_candidate_ref(candidate);
    gw_glyph_set_credit(copy, set->designer, set->copyright, set->licence);
    gw_glyph_set_add_sources(copy, set->sources);
    gw_glyph_array_extend(copy->glyphs, set->glyphs);
    copy->edits->adjustment = set->edits->adjustment;
    return copy;
}

GwGlyphSet *gw_glyph_set_copy(const GwGlyphSet *set)
{
    GwGlyphSet *copy = g_memdup2(set, sizeof *set);
    char **texts[] = {&copy->name,      &copy->family,  &copy->designer,
                      &copy->copyright, &copy->licence, &copy->characters};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_strdup(*texts[i]);
    if (set->candidate != nullptr)
        gw_candidate_ref(set->candidate);
    copy->sources = gw_source_array_new();
    gw_glyph_set_add_sources(copy, set->sources);
    copy->glyphs = gw_glyph_array_new();
    gw_glyph_array_extend(copy->glyphs, set->glyphs);
    copy->edits = gw_edits_copy(set->edits);
    return copy;
}

void gw_glyph_set_free(GwGlyphSet *set)
{
    g_free(set->name);
    gw_edits_free(set->edits);
    g_free(set->family);
    g_free(set->designer);
    g_free(set->copyright);
    g_free(set->licence);
    g_free(set->characters);
    g_clear_pointer(&set->candidate, gw_candidate_unref);
    g_ptr_array_unref(set->sources);
    g_ptr_array_unref(set->glyphs);
    g_free(set);
}

static bool update_credits(GwProject *project, const GwGlyphSet *set, GError **error)
{
    return gw_project_change(
        project, "UPDATE glyph_set SET designer = ?2, copyright = ?3, licence = ?4 WHERE id = ?1",
        set->id, error, "sss", set->designer, set->copyright, set->licence);
}

static bool insert_set(GwProject *project, GwGlyphSet *set, const char *weights_sha256,
                       GError **error)
{
    if (!gw_project_change(project,
                           "INSERT INTO glyph_set (created, family, characters, seed, take, "
                           "application_version, weights_sha256, candidate) "
                           "VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
                           set->created, error, "ssiissi", set->family, set->characters,
                           (gint64) set->seed, (gint64) set->take, GW_VERSION, weights_sha256,
                           set->candidate != nullptr ? set->candidate->id : 0))
        return false;
    set->id = sqlite3_last_insert_rowid(project->db);
    return update_credits(project, set, error) &&
           gw_project_insert_edits(project, set->id, set->edits, error);
}

bool gw_project_add_set(GwProject *project, GwGlyphSet *set, const char *weights_sha256,
                        GError **error)
{
    if (!gw_project_begin(project, error))
        return false;
    bool ok = insert_set(project, set, weights_sha256, error);
    for (guint position = 0; ok && position < set->sources->len; position++)
        ok = gw_project_insert_source(project, set->id, position, set->sources->pdata[position],
                                      error);
    return gw_project_end(
        project, ok && gw_project_insert_glyphs(project, INSERT_GLYPH, set->id, set->glyphs, error),
        error);
}

bool gw_project_add_glyphs(GwProject *project, gint64 id, const GPtrArray *glyphs,
                           const char *skeleton_sha256, GError **error)
{
    if (!gw_project_begin(project, error))
        return false;
    bool ok = gw_project_insert_glyphs(project, INSERT_GLYPH, id, glyphs, error) &&
              gw_project_change(project, "UPDATE glyph_set SET skeleton_sha256 = ?2 WHERE id = ?1",
                                id, error, "s", skeleton_sha256);
    return gw_project_end(project, ok, error);
}

/* One transaction, whose second parameter is @text unless that is nullptr. */
static bool update_set(GwProject *project, const char *sql, gint64 id, const char *text,
                       GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(
               project,
               gw_project_change(project, sql, id, error, text != nullptr ? "s" : "", text), error);
}

bool gw_project_complete_set(GwProject *project, gint64 id, GError **error)
{
    return update_set(project, "UPDATE glyph_set SET is_complete = 1 WHERE id = ?", id, nullptr,
                      error);
}

bool gw_project_rename_set(GwProject *project, gint64 id, const char *family, GError **error)
{
    return update_set(project, "UPDATE glyph_set SET family = ?2 WHERE id = ?1", id, family, error);
}

bool gw_project_name_set(GwProject *project, gint64 id, const char *name, GError **error)
{
    return update_set(project, "UPDATE glyph_set SET name = nullif(?2, '') WHERE id = ?1", id, name,
                      error);
}

bool gw_project_credit_set(GwProject *project, const GwGlyphSet *set, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project, update_credits(project, set, error), error);
}

static void add_all(GHashTable *set, GArray *characters)
{
    for (guint i = 0; i < characters->len; i++)
        g_hash_table_add(set, GUINT_TO_POINTER(g_array_index(characters, gunichar, i)));
    g_array_unref(characters);
}

static bool is_precious(const GwGlyphSet *set, const GwGlyph *glyph)
{
    GwGlyphEdit edit = gw_edits_get_glyph(set->edits, glyph->character);
    return glyph->origin != GW_ORIGIN_GENERATED || edit.is_locked || edit.drawing != nullptr ||
           edit.reference == GW_REFERENCE_ALWAYS;
}

static bool drop_needless(GwProject *project, const GwGlyphSet *set, const char *characters,
                          GError **error)
{
    g_autoptr(GPtrArray) precious = g_ptr_array_new();
    for (guint i = 0; i < set->glyphs->len; i++)
        if (is_precious(set, set->glyphs->pdata[i]))
            g_ptr_array_add(precious, set->glyphs->pdata[i]);
    g_autofree char *text = g_strconcat(characters, " ", nullptr);
    g_autoptr(GHashTable) needed = g_hash_table_new(nullptr, nullptr);
    add_all(needed, gw_characters_parse(text));
    add_all(needed, gw_compose_list_needs(precious, text, nullptr));
    bool ok = true;
    for (guint i = 0; ok && i < set->glyphs->len; i++) {
        const GwGlyph *glyph = set->glyphs->pdata[i];
        if (!is_precious(set, glyph) &&
            !g_hash_table_contains(needed, GUINT_TO_POINTER(glyph->character)))
            ok = gw_project_change(project,
                                   "DELETE FROM glyph WHERE glyph_set = ? AND character = ?",
                                   set->id, error, "i", (gint64) glyph->character);
    }
    return ok;
}

bool gw_project_set_characters(GwProject *project, gint64 id, const char *characters,
                               GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, id, error);
    if (set == nullptr || !gw_project_begin(project, error))
        return false;
    bool ok = drop_needless(project, set, characters, error) &&
              gw_project_change(
                  project, "UPDATE glyph_set SET characters = ?2, is_complete = 0 WHERE id = ?1",
                  id, error, "s", characters);
    return gw_project_end(project, ok, error);
}

bool gw_project_delete_set(GwProject *project, gint64 id, GError **error)
{
    static const char *const steps[] = {
        "DELETE FROM pair_edit WHERE glyph_set = ?", "DELETE FROM glyph_edit WHERE glyph_set = ?",
        "DELETE FROM glyph WHERE glyph_set = ?", "DELETE FROM source WHERE glyph_set = ?",
        "DELETE FROM glyph_set WHERE id = ?"};
    if (!gw_project_begin(project, error))
        return false;
    bool ok = true;
    for (gsize i = 0; ok && i < G_N_ELEMENTS(steps); i++)
        ok = gw_project_change(project, steps[i], id, error, "");
    return gw_project_end(project, ok, error);
}
