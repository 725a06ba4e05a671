#include "glyph-set.h"

#include "rows.h"

#include <glib/gi18n-lib.h>

#define SELECT_SETS                                                                                \
    "SELECT glyph_set.id, glyph_set.created, family, characters, glyph_set.seed, "                 \
    "is_complete, designer, copyright, licence, name, take, " GW_CANDIDATE_COLUMNS                 \
    " FROM glyph_set LEFT JOIN candidate ON candidate.id = glyph_set.candidate "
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
    if (replacement == NULL)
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
    return copy;
}

GwGlyphSet *gw_glyph_set_copy(const GwGlyphSet *set)
{
    GwGlyphSet *copy = g_memdup2(set, sizeof *set);
    char **texts[] = {&copy->name,      &copy->family,  &copy->designer,
                      &copy->copyright, &copy->licence, &copy->characters};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_strdup(*texts[i]);
    if (set->candidate != NULL)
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

static gboolean update_set(GwProject *project, const char *sql, gint64 id, const char *text,
                           GError **error)
{
    g_autoptr(GwStatement) update = gw_project_prepare(project, sql, id, error);
    if (update != NULL && text != NULL)
        gw_bind_text(update, 2, text);
    return update != NULL && gw_project_run(project, update, error);
}

static gboolean update_credits(GwProject *project, const GwGlyphSet *set, GError **error)
{
    g_autoptr(GwStatement) update = gw_project_prepare(
        project, "UPDATE glyph_set SET designer = ?2, copyright = ?3, licence = ?4 WHERE id = ?1",
        set->id, error);
    if (update == NULL)
        return FALSE;
    gw_bind_text(update, 2, set->designer);
    gw_bind_text(update, 3, set->copyright);
    gw_bind_text(update, 4, set->licence);
    return gw_project_run(project, update, error);
}

static gboolean insert_set(GwProject *project, GwGlyphSet *set, const char *weights_sha256,
                           GError **error)
{
    g_autoptr(GwStatement) insert =
        gw_project_prepare(project,
                           "INSERT INTO glyph_set (created, family, characters, seed, "
                           "application_version, weights_sha256, candidate) "
                           "VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0))",
                           set->created, error);
    if (insert == NULL)
        return FALSE;
    gw_bind_text(insert, 2, set->family);
    gw_bind_text(insert, 3, set->characters);
    sqlite3_bind_int64(insert, 4, set->seed);
    gw_bind_text(insert, 5, GW_VERSION);
    gw_bind_text(insert, 6, weights_sha256);
    sqlite3_bind_int64(insert, 7, set->candidate != NULL ? set->candidate->id : 0);
    if (!gw_project_run(project, insert, error))
        return FALSE;
    set->id = sqlite3_last_insert_rowid(project->db);
    return update_credits(project, set, error) &&
           gw_project_insert_edits(project, set->id, set->edits, error);
}

gboolean gw_project_add_set(GwProject *project, GwGlyphSet *set, const char *weights_sha256,
                            GError **error)
{
    if (!gw_project_begin(project, error))
        return FALSE;
    gboolean ok = insert_set(project, set, weights_sha256, error);
    for (guint position = 0; ok && position < set->sources->len; position++)
        ok = gw_project_insert_source(project, set->id, position, set->sources->pdata[position],
                                      error);
    return gw_project_end(
        project, ok && gw_project_insert_glyphs(project, INSERT_GLYPH, set->id, set->glyphs, error),
        error);
}

gboolean gw_project_add_glyphs(GwProject *project, gint64 id, const GPtrArray *glyphs,
                               const char *skeleton_sha256, GError **error)
{
    if (!gw_project_begin(project, error))
        return FALSE;
    gboolean ok = gw_project_insert_glyphs(project, INSERT_GLYPH, id, glyphs, error) &&
                  update_set(project, "UPDATE glyph_set SET skeleton_sha256 = ?2 WHERE id = ?1", id,
                             skeleton_sha256, error);
    return gw_project_end(project, ok, error);
}

gboolean gw_project_complete_set(GwProject *project, gint64 id, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project,
                          update_set(project, "UPDATE glyph_set SET is_complete = 1 WHERE id = ?",
                                     id, NULL, error),
                          error);
}

gboolean gw_project_rename_set(GwProject *project, gint64 id, const char *family, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project,
                          update_set(project, "UPDATE glyph_set SET family = ?2 WHERE id = ?1", id,
                                     family, error),
                          error);
}

gboolean gw_project_name_set(GwProject *project, gint64 id, const char *name, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project,
                          update_set(project,
                                     "UPDATE glyph_set SET name = nullif(?2, '') WHERE id = ?1", id,
                                     name, error),
                          error);
}

gboolean gw_project_set_characters(GwProject *project, gint64 id, const char *characters,
                                   GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(
               project,
               update_set(project,
                          "UPDATE glyph_set SET characters = ?2, is_complete = 0 WHERE id = ?1", id,
                          characters, error),
               error);
}

gboolean gw_project_delete_set(GwProject *project, gint64 id, GError **error)
{
    static const char *const steps[] = {
        "DELETE FROM pair_edit WHERE glyph_set = ?", "DELETE FROM glyph_edit WHERE glyph_set = ?",
        "DELETE FROM variation WHERE glyph_set = ?", "DELETE FROM glyph WHERE glyph_set = ?",
        "DELETE FROM source WHERE glyph_set = ?",    "DELETE FROM glyph_set WHERE id = ?"};
    if (!gw_project_begin(project, error))
        return FALSE;
    gboolean ok = TRUE;
    for (gsize i = 0; ok && i < G_N_ELEMENTS(steps); i++)
        ok = gw_project_change(project, steps[i], id, error, "");
    return gw_project_end(project, ok, error);
}

gboolean gw_project_credit_set(GwProject *project, const GwGlyphSet *set, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project, update_credits(project, set, error), error);
}

static gboolean change_variations(GwProject *project, const char *sql, gint64 id, gint64 other,
                                  GError **error)
{
    if (!gw_project_begin(project, error))
        return FALSE;
    GwStatement *change = gw_project_prepare(project, sql, id, error);
    if (change != NULL)
        sqlite3_bind_int64(change, 2, other);
    gboolean ok = change != NULL && gw_project_run(project, change, error);
    sqlite3_finalize(change);
    return gw_project_end(project, ok, error);
}

gboolean gw_project_choose_variation(GwProject *project, gint64 id, gint64 candidate,
                                     GError **error)
{
    return change_variations(project,
                             "INSERT OR REPLACE INTO variation "
                             "SELECT ?1, character, candidate FROM key_letter WHERE candidate = ?2",
                             id, candidate, error);
}

gboolean gw_project_drop_variation(GwProject *project, gint64 id, gunichar character,
                                   GError **error)
{
    return change_variations(project,
                             "DELETE FROM variation WHERE glyph_set = ?1 AND character = ?2", id,
                             character, error);
}

gboolean gw_project_copy_variations(GwProject *project, gint64 id, gint64 from, GError **error)
{
    return change_variations(project,
                             "INSERT INTO variation "
                             "SELECT ?1, character, candidate FROM variation WHERE glyph_set = ?2",
                             id, from, error);
}

static gpointer read_set(GwStatement *row)
{
    const char *family = gw_column_text(row, 2), *characters = gw_column_text(row, 3);
    g_autoptr(GwCandidate) candidate = gw_read_candidate(row, 11);
    gboolean has_candidate = sqlite3_column_type(row, 11) != SQLITE_NULL;
    if (family == NULL || characters == NULL || has_candidate != (candidate != NULL))
        return NULL;
    GwGlyphSet *set = gw_glyph_set_new(family, characters, sqlite3_column_int64(row, 4));
    set->candidate = g_steal_pointer(&candidate);
    set->id = sqlite3_column_int64(row, 0);
    set->created = sqlite3_column_int64(row, 1);
    set->name = g_strdup(gw_column_text(row, 9));
    set->take = sqlite3_column_int(row, 10);
    set->is_complete = sqlite3_column_int(row, 5);
    gw_glyph_set_credit(set, gw_column_text(row, 6), gw_column_text(row, 7),
                        gw_column_text(row, 8));
    return set;
}

static GPtrArray *read_sets(GwProject *project, const char *sql, gint64 id, GError **error)
{
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify) gw_glyph_set_free);
    return gw_project_read_rows(project, sql, id, read_set, sets, error) ? g_steal_pointer(&sets)
                                                                         : NULL;
}

GPtrArray *gw_project_list_sets(GwProject *project, GError **error)
{
    return read_sets(project, SELECT_SETS "ORDER BY glyph_set.id DESC", 0, error);
}

GwGlyphSet *gw_project_load_set(GwProject *project, gint64 id, GError **error)
{
    g_autoptr(GPtrArray) sets = read_sets(project, SELECT_SETS "WHERE glyph_set.id = ?", id, error);
    if (sets == NULL)
        return NULL;
    if (sets->len == 0) {
        g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_EMPTY,
                    _("%s: The project has no such glyph set."), project->name);
        return NULL;
    }
    g_autoptr(GwGlyphSet) set = g_ptr_array_steal_index(sets, 0);
    if (!gw_project_read_rows(project,
                              "SELECT name, text, layout, contents FROM source "
                              "JOIN file USING (sha256) WHERE glyph_set = ? ORDER BY position",
                              id, gw_read_source, set->sources, error) ||
        !gw_project_read_rows(
            project,
            "SELECT character, glyph.origin, ifnull(key_letter.advance, glyph.advance), "
            "ifnull(key_letter.outline, glyph.outline), doubt FROM glyph "
            "LEFT JOIN variation USING (glyph_set, character) "
            "LEFT JOIN key_letter USING (candidate, character) "
            "WHERE glyph_set = ? ORDER BY character",
            id, gw_read_glyph, set->glyphs, error) ||
        !gw_project_read_edits(project, id, set->edits, error) ||
        (set->candidate != NULL && !gw_project_read_key_letters(project, set->candidate, error)))
        return NULL;
    if ((set->glyphs->len == 0 && set->candidate == NULL) || set->glyphs->len > GW_MAX_GLYPHS) {
        gw_project_check(project, SQLITE_CORRUPT, error);
        return NULL;
    }
    return g_steal_pointer(&set);
}

GwGlyphSet *gw_project_reload_set(GwProject *project, const GwGlyphSet *earlier, GError **error)
{
    return gw_project_load_set(project, earlier->id, error);
}
