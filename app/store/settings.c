#include "settings.h"

#include "rows.h"

char *gw_project_dup_setting(GwProject *project, const char *name)
{
    g_autoptr(GwStatement) select =
        gw_project_prepare(project, "SELECT value FROM setting WHERE name = ?", 0, nullptr);
    if (select == nullptr)
        return nullptr;
    gw_bind_text(select, 1, name);
    return sqlite3_step(select) == SQLITE_ROW ? g_strdup(gw_column_text(select, 0)) : nullptr;
}

bool gw_project_put_setting(GwProject *project, const char *name, const char *value, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project,
                          gw_project_change(project, "REPLACE INTO setting VALUES (?2, ?3)", 0,
                                            error, "ss", name, value),
                          error);
}
