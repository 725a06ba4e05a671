#include "sources.h"

#include "rows.h"

static GwStatement *prepare_for(GwProject *project, const char *sql, const GwSource *source,
                                const char *digest, GError **error)
{
    GwStatement *statement = gw_project_prepare(project, sql, 0, error);
    if (statement != nullptr) {
        gw_bind_text(statement, 1, digest);
        gw_bind_text(statement, 2, source->name);
        gw_bind_text(statement, 3, source->layout);
    }
    return statement;
}

static char *digest_of(const GwSource *source)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, source->bytes);
}

/* Returns its digest. */
static char *insert_file(GwProject *project, const GwSource *source, GError **error)
{
    g_autofree char *digest = digest_of(source);
    g_autoptr(GwStatement) insert =
        gw_project_prepare(project, "INSERT OR IGNORE INTO file VALUES (?, ?)", 0, error);
    if (insert == nullptr)
        return nullptr;
    gw_bind_text(insert, 1, digest);
    sqlite3_bind_blob64(insert, 2, g_bytes_get_data(source->bytes, nullptr),
                        g_bytes_get_size(source->bytes), SQLITE_STATIC);
    return gw_project_run(project, insert, error) ? g_steal_pointer(&digest) : nullptr;
}

bool gw_project_insert_source(GwProject *project, gint64 id, guint position, const GwSource *source,
                              GError **error)
{
    g_autofree char *digest = insert_file(project, source, error);
    if (digest == nullptr)
        return false;
    g_autoptr(GwStatement) use =
        prepare_for(project,
                    "INSERT INTO source (sha256, name, layout, text, glyph_set, position) "
                    "VALUES (?, ?, ?, ?, ?, ?)",
                    source, digest, error);
    if (use == nullptr)
        return false;
    gw_bind_text(use, 4, source->text);
    sqlite3_bind_int64(use, 5, id);
    sqlite3_bind_int64(use, 6, position);
    /* A newer review of the same picture goes on waiting. */
    g_autoptr(GwStatement) take = prepare_for(project,
                                              "DELETE FROM waiting_source WHERE sha256 = ? AND "
                                              "name = ? AND (layout = ? OR layout IS NULL)",
                                              source, digest, error);
    return take != nullptr && gw_project_run(project, use, error) &&
           gw_project_run(project, take, error);
}

gpointer gw_read_source(GwStatement *row)
{
    const char *name = gw_column_text(row, 0), *layout = gw_column_text(row, 2);
    if (name == nullptr)
        return nullptr;
    const void *contents = sqlite3_column_blob(row, 3);
    g_autoptr(GBytes) bytes = g_bytes_new(contents, sqlite3_column_bytes(row, 3));
    g_autoptr(GwSource) source = gw_source_new(name, gw_column_text(row, 1), bytes);
    return gw_source_new_with_layout(source, layout);
}

static bool keep(GwProject *project, const GwSource *source, bool is_accepted, GError **error)
{
    g_autofree char *digest = insert_file(project, source, error);
    if (digest == nullptr)
        return false;
    g_autoptr(GwStatement) insert =
        prepare_for(project,
                    "INSERT INTO waiting_source VALUES (?1, ?2, ?3, ?4) ON CONFLICT "
                    "DO UPDATE SET layout = ?3, is_accepted = ?4 WHERE ?3 IS NOT NULL",
                    source, digest, error);
    if (insert != nullptr)
        sqlite3_bind_int(insert, 4, is_accepted);
    return insert != nullptr && gw_project_run(project, insert, error);
}

bool gw_project_keep_sources(GwProject *project, const GPtrArray *sources, bool has_accepted,
                             GError **error)
{
    if (!gw_project_begin(project, error))
        return false;
    bool ok = true;
    for (guint i = 0; ok && i < sources->len; i++)
        ok = keep(project, sources->pdata[i], has_accepted, error);
    return gw_project_end(project, ok, error);
}

static bool discard(GwProject *project, const GwSource *source, GError **error)
{
    g_autofree char *digest = digest_of(source);
    g_autoptr(GwStatement) removal = prepare_for(
        project, "DELETE FROM waiting_source WHERE sha256 = ? AND name = ?", source, digest, error);
    return removal != nullptr && gw_project_run(project, removal, error);
}

/* A working copy keeps unused files for its history, and leaves them out when it is saved. */
static bool sweep_files(GwProject *project, GError **error)
{
    return project->copy != nullptr ||
           gw_project_execute(project, "DELETE FROM file WHERE NOT " GW_FILE_IS_USED, error);
}

bool gw_project_discard_sources(GwProject *project, const GPtrArray *sources, GError **error)
{
    if (!gw_project_begin(project, error))
        return false;
    bool ok =
        sources != nullptr || gw_project_execute(project, "DELETE FROM waiting_source", error);
    for (guint i = 0; ok && sources != nullptr && i < sources->len; i++)
        ok = discard(project, sources->pdata[i], error);
    return gw_project_end(project, ok && sweep_files(project, error), error);
}

static gpointer read_name(GwStatement *row)
{
    return g_strdup(gw_column_text(row, 0));
}

GPtrArray *gw_project_list_waiting(GwProject *project, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    bool ok = gw_project_read_rows(project, "SELECT name FROM waiting_source ORDER BY rowid", 0,
                                   read_name, names, error);
    return ok ? g_steal_pointer(&names) : nullptr;
}

GPtrArray *gw_project_load_waiting(GwProject *project, GError **error)
{
    g_autoptr(GPtrArray) sources = gw_source_array_new();
    bool ok = gw_project_read_rows(project,
                                   "SELECT name, NULL, NULL, contents FROM waiting_source "
                                   "JOIN file USING (sha256) ORDER BY waiting_source.rowid",
                                   0, gw_read_source, sources, error);
    return ok ? g_steal_pointer(&sources) : nullptr;
}

GwSource *gw_project_recall_layout(GwProject *project, GwSource *source, bool under_any_name,
                                   bool *is_accepted, GError **error)
{
    g_autofree char *digest = digest_of(source);
    g_autoptr(GwStatement) select = prepare_for(
        project,
        "SELECT layout, is_accepted FROM ("
        "SELECT sha256, name, layout, is_accepted, NULL AS glyph_set FROM waiting_source UNION ALL "
        "SELECT sha256, name, layout, 1, glyph_set FROM source) "
        "WHERE sha256 = ?1 AND (name = ?2 OR ?4) AND layout IS NOT NULL "
        "ORDER BY name = ?2 DESC, glyph_set DESC NULLS FIRST LIMIT 1",
        source, digest, error);
    if (select == nullptr)
        return nullptr;
    sqlite3_bind_int(select, 4, under_any_name);
    int result = sqlite3_step(select);
    if (!gw_project_check(project, result, error))
        return nullptr;
    const char *layout = result == SQLITE_ROW ? gw_column_text(select, 0) : nullptr;
    *is_accepted = layout != nullptr && sqlite3_column_int(select, 1);
    return layout != nullptr ? gw_source_new_with_layout(source, layout) : gw_source_ref(source);
}
