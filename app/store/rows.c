#include "rows.h"

#include "glyph.h"
#include "svg-path.h"

void gw_bind_text(GwStatement *statement, int parameter, const char *text)
{
    sqlite3_bind_text(statement, parameter, text, -1, SQLITE_STATIC);
}

const char *gw_column_text(GwStatement *row, int column)
{
    const char *text = (const char *) sqlite3_column_text(row, column);
    return text != nullptr && g_utf8_validate(text, -1, nullptr) ? text : nullptr;
}

bool gw_project_visit_rows(GwProject *project, const char *sql, gint64 id, GwRowVisitor visit,
                           gpointer data, GError **error)
{
    g_autoptr(GwStatement) select = gw_project_prepare(project, sql, id, error);
    if (select == nullptr)
        return false;
    int result = SQLITE_OK;
    while ((result = sqlite3_step(select)) == SQLITE_ROW)
        if (!visit(select, data))
            return gw_project_check(project, SQLITE_CORRUPT, error);
    return gw_project_check(project, result, error);
}

typedef struct {
    GwRowReader reader;
    GPtrArray *items;
} Collection;

static bool collect(GwStatement *row, gpointer data)
{
    const Collection *collection = data;
    gpointer item = collection->reader(row);
    if (item != nullptr)
        g_ptr_array_add(collection->items, item);
    return item != nullptr;
}

bool gw_project_read_rows(GwProject *project, const char *sql, gint64 id, GwRowReader reader,
                          GPtrArray *items, GError **error)
{
    return gw_project_visit_rows(project, sql, id, collect, &(Collection){reader, items}, error);
}

bool gw_project_change(GwProject *project, const char *sql, gint64 id, GError **error,
                       const char *types, ...)
{
    g_autoptr(GwStatement) change = gw_project_prepare(project, sql, id, error);
    if (change == nullptr)
        return false;
    va_list values;
    va_start(values, types);
    for (int parameter = 2; *types != '\0'; parameter++, types++) {
        if (*types == 'i')
            sqlite3_bind_int64(change, parameter, va_arg(values, gint64));
        else if (*types == 'd')
            sqlite3_bind_double(change, parameter, va_arg(values, double));
        else
            gw_bind_text(change, parameter, va_arg(values, const char *));
    }
    va_end(values);
    return gw_project_run(project, change, error);
}

gpointer gw_read_glyph(GwStatement *row)
{
    gint64 character = sqlite3_column_int64(row, 0), origin = sqlite3_column_int64(row, 1);
    double advance = sqlite3_column_double(row, 2);
    const char *path = gw_column_text(row, 3);
    gint64 doubt = sqlite3_column_count(row) > 4 ? sqlite3_column_int64(row, 4) : GW_DOUBT_NONE;
    if (doubt < 0 || doubt >= GW_N_DOUBTS || character != (gunichar) character ||
        !g_unichar_validate(character) || origin < 0 || origin > GW_ORIGIN_GENERATED ||
        advance < 0 || advance > GW_MAX_COORDINATE || path == nullptr)
        return nullptr;
    GwOutline *outline = gw_outline_from_path(path);
    if (outline == nullptr)
        return nullptr;
    GwGlyph *glyph = gw_glyph_new(character, origin, outline, (float) advance);
    glyph->doubt = doubt;
    return glyph;
}

bool gw_project_insert_glyphs(GwProject *project, const char *sql, gint64 id,
                              const GPtrArray *glyphs, GError **error)
{
    g_autoptr(GwStatement) insert = gw_project_prepare(project, sql, id, error);
    bool ok = insert != nullptr;
    for (guint i = 0; ok && i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        sqlite3_bind_int64(insert, 2, glyph->character);
        sqlite3_bind_int(insert, 3, glyph->origin);
        sqlite3_bind_double(insert, 4, glyph->advance);
        sqlite3_bind_text(insert, 5, gw_outline_to_path(glyph->outline), -1, g_free);
        if (sqlite3_bind_parameter_count(insert) > 5)
            sqlite3_bind_int(insert, 6, glyph->doubt);
        ok = gw_project_run(project, insert, error);
    }
    return ok;
}
