#include "candidate.h"

#include "rows.h"

GwCandidate *gw_candidate_new(const GwBrief *brief, gint64 parent)
{
    GwCandidate *candidate = g_atomic_rc_box_new(GwCandidate);
    *candidate = (GwCandidate){0, parent, *brief, gw_glyph_array_new()};
    candidate->brief.keywords = g_strdup(brief->keywords);
    candidate->brief.avoided = g_strdup(brief->avoided);
    return candidate;
}

GwCandidate *gw_candidate_ref(GwCandidate *candidate)
{
    return g_atomic_rc_box_acquire(candidate);
}

static void clear_candidate(gpointer data)
{
    GwCandidate *candidate = data;
    g_free((char *) candidate->brief.keywords);
    g_free((char *) candidate->brief.avoided);
    g_ptr_array_unref(candidate->letters);
}

void gw_candidate_unref(GwCandidate *candidate)
{
    g_atomic_rc_box_release_full(candidate, clear_candidate);
}

GwCandidate *gw_read_candidate(GwStatement *row, int first)
{
    GwBrief brief = {gw_column_text(row, first + 1), gw_column_text(row, first + 2),
                     sqlite3_column_int(row, first + 3), sqlite3_column_double(row, first + 4),
                     sqlite3_column_int64(row, first + 5)};
    if (brief.keywords == nullptr || brief.avoided == nullptr || brief.steps < 1 ||
        brief.steps > GW_MAX_STEPS || brief.guidance < 0 || brief.guidance > GW_MAX_GUIDANCE)
        return nullptr;
    GwCandidate *candidate = gw_candidate_new(&brief, sqlite3_column_int64(row, first + 6));
    candidate->id = sqlite3_column_int64(row, first);
    return candidate;
}

bool gw_project_read_key_letters(GwProject *project, GwCandidate *candidate, GError **error)
{
    g_ptr_array_set_size(candidate->letters, 0);
    return gw_project_read_rows(project,
                                "SELECT character, origin, advance, outline FROM key_letter "
                                "WHERE candidate = ? ORDER BY character",
                                candidate->id, gw_read_glyph, candidate->letters, error);
}

static bool insert_candidate(GwProject *project, GwCandidate *candidate, const char *bert_sha256,
                             const char *grifdm_sha256, GError **error)
{
    g_autoptr(GwStatement) insert = gw_project_prepare(
        project,
        "INSERT INTO candidate (parent, keywords, avoided, steps, guidance, seed, "
        "application_version, bert_sha256, grifdm_sha256, created) "
        "VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        candidate->parent, error);
    if (insert == nullptr)
        return false;
    gw_bind_text(insert, 2, candidate->brief.keywords);
    gw_bind_text(insert, 3, candidate->brief.avoided);
    sqlite3_bind_int(insert, 4, candidate->brief.steps);
    sqlite3_bind_double(insert, 5, candidate->brief.guidance);
    sqlite3_bind_int64(insert, 6, candidate->brief.seed);
    gw_bind_text(insert, 7, GW_VERSION);
    gw_bind_text(insert, 8, bert_sha256);
    gw_bind_text(insert, 9, grifdm_sha256);
    sqlite3_bind_int64(insert, 10, g_get_real_time() / G_USEC_PER_SEC);
    if (!gw_project_run(project, insert, error))
        return false;
    candidate->id = sqlite3_last_insert_rowid(project->db);
    return true;
}

bool gw_project_add_candidate(GwProject *project, GwCandidate *candidate, const char *bert_sha256,
                              const char *grifdm_sha256, GError **error)
{
    if (!gw_project_begin(project, error))
        return false;
    bool ok = insert_candidate(project, candidate, bert_sha256, grifdm_sha256, error) &&
              gw_project_insert_glyphs(project, "INSERT INTO key_letter VALUES (?, ?, ?, ?, ?)",
                                       candidate->id, candidate->letters, error) &&
              gw_project_read_key_letters(project, candidate, error);
    return gw_project_end(project, ok, error);
}

static gpointer read_candidate(GwStatement *row)
{
    return gw_read_candidate(row, 0);
}

bool gw_project_find_unused_candidate(GwProject *project, GwCandidate **candidate, GError **error)
{
    g_autoptr(GPtrArray) found =
        g_ptr_array_new_with_free_func((GDestroyNotify) gw_candidate_unref);
    bool ok =
        gw_project_read_rows(project,
                             "SELECT " GW_CANDIDATE_COLUMNS " FROM candidate WHERE keywords != '' "
                             "AND candidate.created > (SELECT ifnull(max(created), 0) FROM "
                             "glyph_set) ORDER BY id DESC LIMIT 1",
                             0, read_candidate, found, error);
    *candidate = ok && found->len > 0 ? g_ptr_array_steal_index(found, 0) : nullptr;
    return ok;
}
