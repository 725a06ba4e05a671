#include "glyph-set.h"

#include "project-private.h"
#include "svg-path.h"

#include <glib/gi18n-lib.h>

#define SET_COLUMNS "id, created, family, characters, seed, is_complete"

GwGlyphSet *gw_glyph_set_new(const char *family, const char *characters, guint32 seed)
{
    GwGlyphSet *set = g_new(GwGlyphSet, 1);
    *set = (GwGlyphSet){.created = g_get_real_time() / G_USEC_PER_SEC,
                        .family = g_strdup(family),
                        .characters = g_strdup(characters),
                        .seed = seed,
                        .sources = gw_source_array_new(),
                        .glyphs = gw_glyph_array_new()};
    return set;
}

void gw_glyph_set_free(GwGlyphSet *set)
{
    g_free(set->family);
    g_free(set->characters);
    g_ptr_array_unref(set->sources);
    g_ptr_array_unref(set->glyphs);
    g_free(set);
}

static void bind_text(GwStatement *statement, int parameter, const char *text)
{
    sqlite3_bind_text(statement, parameter, text, -1, SQLITE_STATIC);
}

static gboolean update_set(GwProject *project, const char *sql, gint64 id, const char *text,
                           GError **error)
{
    g_autoptr(GwStatement) update = gw_project_prepare(project, sql, id, error);
    if (update != NULL && text != NULL)
        bind_text(update, 2, text);
    return update != NULL && gw_project_run(project, update, error);
}

static gboolean insert_set(GwProject *project, GwGlyphSet *set, const char *weights_sha256,
                           GError **error)
{
    g_autoptr(GwStatement) insert =
        gw_project_prepare(project,
                           "INSERT INTO glyph_set (created, family, characters, seed, "
                           "application_version, weights_sha256) VALUES (?, ?, ?, ?, ?, ?)",
                           set->created, error);
    if (insert == NULL)
        return FALSE;
    bind_text(insert, 2, set->family);
    bind_text(insert, 3, set->characters);
    sqlite3_bind_int64(insert, 4, set->seed);
    bind_text(insert, 5, GW_VERSION);
    bind_text(insert, 6, weights_sha256);
    if (!gw_project_run(project, insert, error))
        return FALSE;
    set->id = sqlite3_last_insert_rowid(project->db);
    return TRUE;
}

static gboolean insert_source(GwProject *project, const GwGlyphSet *set, guint position,
                              GError **error)
{
    const GwSource *source = set->sources->pdata[position];
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, source->bytes);
    g_autoptr(GwStatement) file =
        gw_project_prepare(project, "INSERT OR IGNORE INTO file VALUES (?, ?)", 0, error);
    if (file == NULL)
        return FALSE;
    bind_text(file, 1, digest);
    sqlite3_bind_blob64(file, 2, g_bytes_get_data(source->bytes, NULL),
                        g_bytes_get_size(source->bytes), SQLITE_STATIC);

    g_autoptr(GwStatement) use =
        gw_project_prepare(project, "INSERT INTO source VALUES (?, ?, ?, ?, ?)", set->id, error);
    if (use == NULL)
        return FALSE;
    sqlite3_bind_int64(use, 2, position);
    bind_text(use, 3, source->name);
    bind_text(use, 4, source->text);
    bind_text(use, 5, digest);
    return gw_project_run(project, file, error) && gw_project_run(project, use, error);
}

static gboolean insert_glyphs(GwProject *project, gint64 id, const GPtrArray *glyphs,
                              GError **error)
{
    g_autoptr(GwStatement) insert =
        gw_project_prepare(project, "INSERT INTO glyph VALUES (?, ?, ?, ?, ?)", id, error);
    gboolean ok = insert != NULL;
    for (guint i = 0; ok && i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        sqlite3_bind_int64(insert, 2, glyph->character);
        sqlite3_bind_int(insert, 3, glyph->origin);
        sqlite3_bind_double(insert, 4, glyph->advance);
        sqlite3_bind_text(insert, 5, gw_outline_to_path(glyph->outline), -1, g_free);
        ok = gw_project_run(project, insert, error);
    }
    return ok;
}

gboolean gw_project_add_set(GwProject *project, GwGlyphSet *set, const char *weights_sha256,
                            GError **error)
{
    if (!gw_project_begin(project, error))
        return FALSE;
    gboolean ok = insert_set(project, set, weights_sha256, error);
    for (guint position = 0; ok && position < set->sources->len; position++)
        ok = insert_source(project, set, position, error);
    return gw_project_end(project, ok && insert_glyphs(project, set->id, set->glyphs, error),
                          error);
}

gboolean gw_project_add_glyphs(GwProject *project, gint64 id, const GPtrArray *glyphs,
                               const char *skeleton_sha256, GError **error)
{
    if (!gw_project_begin(project, error))
        return FALSE;
    gboolean ok = insert_glyphs(project, id, glyphs, error) &&
                  update_set(project, "UPDATE glyph_set SET skeleton_sha256 = ?2 WHERE id = ?1", id,
                             skeleton_sha256, error);
    return gw_project_end(project, ok, error);
}

gboolean gw_project_complete_set(GwProject *project, gint64 id, GError **error)
{
    return update_set(project, "UPDATE glyph_set SET is_complete = 1 WHERE id = ?", id, NULL,
                      error);
}

gboolean gw_project_rename_set(GwProject *project, gint64 id, const char *family, GError **error)
{
    return update_set(project, "UPDATE glyph_set SET family = ?2 WHERE id = ?1", id, family, error);
}

/* NULL unless the column holds UTF-8. */
static const char *column_text(GwStatement *row, int column)
{
    const char *text = (const char *) sqlite3_column_text(row, column);
    return text != NULL && g_utf8_validate(text, -1, NULL) ? text : NULL;
}

/* Each returns NULL for a row that Glyphwright cannot have written. */
typedef gpointer (*RowReader)(GwStatement *row);

static gpointer read_set(GwStatement *row)
{
    const char *family = column_text(row, 2), *characters = column_text(row, 3);
    if (family == NULL || characters == NULL)
        return NULL;
    GwGlyphSet *set = gw_glyph_set_new(family, characters, sqlite3_column_int64(row, 4));
    set->id = sqlite3_column_int64(row, 0);
    set->created = sqlite3_column_int64(row, 1);
    set->is_complete = sqlite3_column_int(row, 5);
    return set;
}

static gpointer read_source(GwStatement *row)
{
    const void *contents = sqlite3_column_blob(row, 2);
    g_autoptr(GBytes) bytes = g_bytes_new(contents, sqlite3_column_bytes(row, 2));
    const char *name = column_text(row, 0);
    return name != NULL ? gw_source_new(name, column_text(row, 1), bytes) : NULL;
}

static gpointer read_glyph(GwStatement *row)
{
    gint64 character = sqlite3_column_int64(row, 0), origin = sqlite3_column_int64(row, 1);
    double advance = sqlite3_column_double(row, 2);
    const char *path = column_text(row, 3);
    if (character != (gunichar) character || !g_unichar_validate(character) || origin < 0 ||
        origin > GW_ORIGIN_GENERATED || advance < 0 || advance > GW_MAX_COORDINATE || path == NULL)
        return NULL;
    GwOutline *outline = gw_outline_from_path(path);
    return outline != NULL ? gw_glyph_new(character, origin, outline, (float) advance) : NULL;
}

static gboolean read_rows(GwProject *project, const char *sql, gint64 id, RowReader reader,
                          GPtrArray *items, GError **error)
{
    g_autoptr(GwStatement) select = gw_project_prepare(project, sql, id, error);
    if (select == NULL)
        return FALSE;
    int result = SQLITE_OK;
    while ((result = sqlite3_step(select)) == SQLITE_ROW) {
        gpointer item = reader(select);
        if (item == NULL)
            return gw_project_check(project, SQLITE_CORRUPT, error);
        g_ptr_array_add(items, item);
    }
    return gw_project_check(project, result, error);
}

static GPtrArray *read_sets(GwProject *project, const char *sql, gint64 id, GError **error)
{
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify) gw_glyph_set_free);
    return read_rows(project, sql, id, read_set, sets, error) ? g_steal_pointer(&sets) : NULL;
}

GPtrArray *gw_project_list_sets(GwProject *project, GError **error)
{
    return read_sets(project, "SELECT " SET_COLUMNS " FROM glyph_set ORDER BY id DESC", 0, error);
}

GwGlyphSet *gw_project_load_set(GwProject *project, gint64 id, GError **error)
{
    g_autoptr(GPtrArray) sets =
        read_sets(project, "SELECT " SET_COLUMNS " FROM glyph_set WHERE id = ?", id, error);
    if (sets == NULL)
        return NULL;
    if (sets->len == 0) {
        g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_EMPTY,
                    _("%s: The project has no such glyph set."), project->name);
        return NULL;
    }
    g_autoptr(GwGlyphSet) set = g_ptr_array_steal_index(sets, 0);
    if (!read_rows(project,
                   "SELECT name, text, contents FROM source JOIN file USING (sha256) "
                   "WHERE glyph_set = ? ORDER BY position",
                   id, read_source, set->sources, error) ||
        !read_rows(project,
                   "SELECT character, origin, advance, outline FROM glyph "
                   "WHERE glyph_set = ? ORDER BY character",
                   id, read_glyph, set->glyphs, error))
        return NULL;
    if (set->glyphs->len == 0 || set->glyphs->len > GW_MAX_GLYPHS) {
        gw_project_check(project, SQLITE_CORRUPT, error);
        return NULL;
    }
    return g_steal_pointer(&set);
}
