#include "history.h"

void gw_step_free(GwStep *step)
{
    g_free(step->name);
    g_array_unref(step->characters);
    g_free(step);
}

void gw_history_begin(GwProject *project, const char *name)
{
}
void gw_history_resume(GwProject *project, gint64 set)
{
}
void gw_history_end(GwProject *project)
{
}
char *gw_history_dup_undo_name(GwProject *project)
{
    return NULL;
}
char *gw_history_dup_redo_name(GwProject *project)
{
    return NULL;
}
gboolean gw_history_is_busy(GwProject *project)
{
    return FALSE;
}
GwStep *gw_history_undo(GwProject *project, GError **error)
{
    return NULL;
}
GwStep *gw_history_redo(GwProject *project, GError **error)
{
    return NULL;
}
