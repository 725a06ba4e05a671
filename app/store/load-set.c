/* Reads the glyph sets of a project. */
#include "glyph-set.h"

#include "rows.h"

#include <glib/gi18n-lib.h>

#define SELECT_SETS                                                                                \
    "SELECT glyph_set.id, glyph_set.created, family, characters, glyph_set.seed, "                 \
    "is_complete, designer, copyright, licence, name, take, " GW_CANDIDATE_COLUMNS                 \
    " FROM glyph_set LEFT JOIN candidate ON candidate.id = glyph_set.candidate "
#define SELECT_GLYPHS                                                                              \
    "SELECT character, origin, advance, outline, doubt FROM glyph WHERE glyph_set = ? "

static gpointer read_set(GwStatement *row)
{
    const char *family = gw_column_text(row, 2), *characters = gw_column_text(row, 3);
    g_autoptr(GwCandidate) candidate = gw_read_candidate(row, 11);
    bool has_candidate = sqlite3_column_type(row, 11) != SQLITE_NULL;
    if (family == nullptr || characters == nullptr || has_candidate != (candidate != nullptr))
        return nullptr;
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
                                                                         : nullptr;
}

GPtrArray *gw_project_list_sets(GwProject *project, GError **error)
{
    return read_sets(project, SELECT_SETS "ORDER BY glyph_set.id DESC", 0, error);
}

typedef struct {
    GwStatement *select; /* one glyph of the set */
    const GPtrArray *known;
    GPtrArray *glyphs;
} Reloading;

/* A stored glyph never changes, so only a new one need be read. */
static bool reload_glyph(GwStatement *row, gpointer data)
{
    const Reloading *reloading = data;
    GwGlyph *glyph = gw_glyph_array_search(reloading->known, sqlite3_column_int64(row, 0));
    if (glyph != nullptr) {
        gw_glyph_ref(glyph);
    } else {
        sqlite3_bind_value(reloading->select, 2, sqlite3_column_value(row, 0));
        if (sqlite3_step(reloading->select) == SQLITE_ROW)
            glyph = gw_read_glyph(reloading->select);
        sqlite3_reset(reloading->select);
    }
    if (glyph != nullptr)
        g_ptr_array_add(reloading->glyphs, glyph);
    return glyph != nullptr;
}

static bool share_drawings(GwProject *project, GwGlyphSet *set, const GwGlyphSet *earlier,
                           GError **error)
{
    gw_glyph_set_add_sources(set, earlier->sources);
    g_autoptr(GwStatement) select =
        gw_project_prepare(project, SELECT_GLYPHS "AND character = ?", set->id, error);
    return select != nullptr &&
           gw_project_visit_rows(
               project, "SELECT character FROM glyph WHERE glyph_set = ? ORDER BY character",
               set->id, reload_glyph, &(Reloading){select, earlier->glyphs, set->glyphs}, error);
}

static bool read_drawings(GwProject *project, GwGlyphSet *set, GError **error)
{
    return gw_project_read_rows(project,
                                "SELECT name, text, layout, contents FROM source "
                                "JOIN file USING (sha256) WHERE glyph_set = ? ORDER BY position",
                                set->id, gw_read_source, set->sources, error) &&
           gw_project_read_rows(project, SELECT_GLYPHS "ORDER BY character", set->id, gw_read_glyph,
                                set->glyphs, error);
}

/* A new set may get the id of one that was deleted. */
static bool is_same_set(const GwGlyphSet *set, const GwGlyphSet *earlier)
{
    return earlier != nullptr && set->created == earlier->created && set->seed == earlier->seed &&
           set->take == earlier->take;
}

static GwGlyphSet *load_set(GwProject *project, gint64 id, const GwGlyphSet *earlier,
                            GError **error)
{
    g_autoptr(GPtrArray) sets = read_sets(project, SELECT_SETS "WHERE glyph_set.id = ?", id, error);
    if (sets == nullptr)
        return nullptr;
    if (sets->len == 0) {
        g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_EMPTY,
                    _("%s: The project has no such glyph set."), project->name);
        return nullptr;
    }
    g_autoptr(GwGlyphSet) set = g_ptr_array_steal_index(sets, 0);
    if (!(is_same_set(set, earlier) ? share_drawings(project, set, earlier, error)
                                    : read_drawings(project, set, error)) ||
        !gw_project_read_edits(project, id, set->edits, error) ||
        (set->candidate != nullptr && !gw_project_read_key_letters(project, set->candidate, error)))
        return nullptr;
    if ((set->glyphs->len == 0 && set->candidate == nullptr) || set->glyphs->len > GW_MAX_GLYPHS) {
        gw_project_check(project, SQLITE_CORRUPT, error);
        return nullptr;
    }
    return g_steal_pointer(&set);
}

GwGlyphSet *gw_project_load_set(GwProject *project, gint64 id, GError **error)
{
    return load_set(project, id, nullptr, error);
}

GwGlyphSet *gw_project_reload_set(GwProject *project, const GwGlyphSet *earlier, GError **error)
{
    return load_set(project, earlier->id, earlier, error);
}
