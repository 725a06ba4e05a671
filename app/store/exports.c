#include "exports.h"

#include "project-private.h"

/* A font's version must stay below 32,768. */
constexpr int MAX_REVISION = 32000000;

bool gw_project_next_revision(GwProject *project, guint *revision, GError **error)
{
    gint64 next = 0;
    if (!gw_project_read_number(project, "SELECT max(revision) + 1 FROM export", 0, &next, error))
        return false;
    *revision = next;
    return (next >= 0 && next <= MAX_REVISION) || gw_project_check(project, SQLITE_CORRUPT, error);
}

static bool insert_export(GwProject *project, const GwGlyphSet *set, GError **error)
{
    g_autoptr(GwStatement) insert = gw_project_prepare(
        project, "INSERT OR REPLACE INTO export VALUES (?2, unixepoch(), ?1)", set->id, error);
    if (insert != nullptr)
        sqlite3_bind_int64(insert, 2, set->revision);
    return insert != nullptr && gw_project_run(project, insert, error);
}

bool gw_project_add_export(GwProject *project, const GwGlyphSet *set, GError **error)
{
    return gw_project_begin(project, error) &&
           gw_project_end(project, insert_export(project, set, error), error);
}
