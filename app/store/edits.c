#include "edits.h"

#include "charset.h"
#include "rows.h"
#include "svg-path.h"

static bool is_character(gint64 number)
{
    return number == (gunichar) number && g_unichar_validate(number);
}

static bool read_length(GwStatement *row, int column, float *length)
{
    double value = sqlite3_column_double(row, column);
    *length = (float) CLAMP(value, -GW_MAX_COORDINATE, GW_MAX_COORDINATE);
    return fabs(value) <= GW_MAX_COORDINATE;
}

static bool read_glyph_edit(GwStatement *row, gpointer edits)
{
    bool has_drawing = sqlite3_column_type(row, 3) != SQLITE_NULL;
    g_autoptr(GwGlyph) drawing = has_drawing ? gw_read_glyph(row) : nullptr;
    gint64 character = sqlite3_column_int64(row, 0);
    GwGlyphEdit edit = {.character = character,
                        .drawing = drawing,
                        .kind = sqlite3_column_int(row, 5),
                        .take = sqlite3_column_int(row, 6),
                        .is_locked = sqlite3_column_int(row, 7) != 0,
                        .is_accepted = sqlite3_column_int(row, 11) != 0,
                        .reference = sqlite3_column_int(row, 8)};
    if (!is_character(character) || has_drawing != (drawing != nullptr) ||
        (has_drawing && !gw_character_is_drawable(edit.character)) ||
        edit.kind > GW_DRAWING_FROZEN || edit.reference > GW_REFERENCE_NEVER ||
        !read_length(row, 9, &edit.left) || !read_length(row, 10, &edit.right))
        return false;
    gw_edits_put_glyph(edits, &edit);
    return true;
}

static bool read_pair_edit(GwStatement *row, gpointer pairs)
{
    gint64 first = sqlite3_column_int64(row, 0), second = sqlite3_column_int64(row, 1);
    GwPairEdit pair = {first, second};
    if (!is_character(first) || !is_character(second) || !read_length(row, 2, &pair.value))
        return false;
    g_array_append_val(pairs, pair);
    return true;
}

static bool read_adjustment(GwStatement *row, gpointer data)
{
    GwAdjustment *adjustment = data;
    return read_length(row, 0, &adjustment->weight) && read_length(row, 1, &adjustment->width) &&
           read_length(row, 2, &adjustment->slant) && read_length(row, 3, &adjustment->tracking) &&
           gw_adjustment_is_in_range(adjustment);
}

bool gw_project_read_edits(GwProject *project, gint64 id, GwEdits *edits, GError **error)
{
    return gw_project_visit_rows(project,
                                 "SELECT character, 2, advance, outline, 0, kind, take, is_locked, "
                                 "reference, left_bearing, right_bearing, is_accepted "
                                 "FROM glyph_edit "
                                 "WHERE glyph_set = ? ORDER BY character",
                                 id, read_glyph_edit, edits, error) &&
           gw_project_visit_rows(project,
                                 "SELECT first, second, value FROM pair_edit WHERE glyph_set = ? "
                                 "ORDER BY first, second",
                                 id, read_pair_edit, edits->pairs, error) &&
           gw_project_visit_rows(
               project, "SELECT weight, width, slant, tracking FROM glyph_set WHERE id = ?", id,
               read_adjustment, &edits->adjustment, error);
}

static bool write_glyph_edit(GwProject *project, gint64 id, const GwGlyphEdit *edit, GError **error)
{
    if (!gw_project_change(project, "DELETE FROM glyph_edit WHERE glyph_set = ? AND character = ?",
                           id, error, "i", (gint64) edit->character))
        return false;
    if (gw_glyph_edit_is_empty(edit))
        return true;
    const GwGlyph *drawing = edit->drawing;
    g_autofree char *path = drawing != nullptr ? gw_outline_to_path(drawing->outline) : nullptr;
    return gw_project_change(
        project, "INSERT INTO glyph_edit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, error,
        "idsiiiiddi", (gint64) edit->character, drawing != nullptr ? drawing->advance : 0.0, path,
        (gint64) (drawing != nullptr ? edit->kind : 0), (gint64) edit->take,
        (gint64) edit->is_locked, (gint64) edit->reference, edit->left, edit->right,
        (gint64) edit->is_accepted);
}

static bool write_pair(GwProject *project, gint64 id, const GwPairEdit *pair, GError **error)
{
    return gw_project_change(project,
                             "INSERT INTO pair_edit VALUES (?1, ?2, ?3, ?4) "
                             "ON CONFLICT DO UPDATE SET value = ?4",
                             id, error, "iid", (gint64) pair->first, (gint64) pair->second,
                             CLAMP(pair->value, -GW_UNITS_PER_EM, GW_UNITS_PER_EM) * 1.0);
}

static bool write_adjustment(GwProject *project, gint64 id, const GwAdjustment *adjustment,
                             GError **error)
{
    return gw_project_change(
        project,
        "UPDATE glyph_set SET weight = ?2, width = ?3, slant = ?4, tracking = ?5 WHERE id = ?1", id,
        error, "dddd", adjustment->weight, adjustment->width, adjustment->slant,
        adjustment->tracking);
}

bool gw_project_insert_edits(GwProject *project, gint64 id, const GwEdits *edits, GError **error)
{
    bool ok = write_adjustment(project, id, &edits->adjustment, error);
    for (guint i = 0; ok && i < edits->glyphs->len; i++)
        ok = write_glyph_edit(project, id, &g_array_index(edits->glyphs, GwGlyphEdit, i), error);
    for (guint i = 0; ok && i < edits->pairs->len; i++)
        ok = write_pair(project, id, &g_array_index(edits->pairs, GwPairEdit, i), error);
    return ok;
}

bool gw_project_edit_glyph(GwProject *project, gint64 id, const GwGlyphEdit *edit, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project, write_glyph_edit(project, id, edit, error), error);
}

bool gw_project_edit_pair(GwProject *project, gint64 id, const GwPairEdit *pair, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project, write_pair(project, id, pair, error), error);
}

bool gw_project_revert_pair(GwProject *project, gint64 id, gunichar first, gunichar second,
                            GError **error)
{
    const char *sql = "DELETE FROM pair_edit WHERE glyph_set = ? AND first = ? AND second = ?";
    return gw_project_begin(project, error) &&
           gw_project_end(
               project,
               gw_project_change(project, sql, id, error, "ii", (gint64) first, (gint64) second),
               error);
}

bool gw_project_adjust_set(GwProject *project, gint64 id, const GwAdjustment *adjustment,
                           GError **error)
{
    g_return_val_if_fail(gw_adjustment_is_in_range(adjustment), false);
    return gw_project_begin(project, error) &&
           gw_project_end(project, write_adjustment(project, id, adjustment, error), error);
}
