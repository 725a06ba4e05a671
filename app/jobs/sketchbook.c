#include "sketchbook.h"

#include <glib/gstdio.h>

#define LAST_PROJECT "last-project"

static char *data_path(const char *name)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "glyphwright", NULL);
    g_mkdir_with_parents(folder, 0700);
    return g_build_filename(folder, name, NULL);
}

char *gw_sketchbook_path(void)
{
    return data_path("Sketchbook" GW_PROJECT_ENDING);
}

GwProject *gw_sketchbook_open(char **set_aside, GError **error)
{
    g_autofree char *path = gw_sketchbook_path();
    g_autoptr(GError) cause = NULL;
    GwProject *project = gw_project_open(path, GW_PROJECT_CREATE, &cause);
    if (project != NULL)
        return project;

    g_autofree char *name =
        g_strdup_printf("Damaged %" G_GINT64_FORMAT GW_PROJECT_ENDING, g_get_real_time());
    g_autofree char *aside = data_path(name);
    gboolean is_damaged =
        cause->code == GW_PROJECT_ERROR_DAMAGED || cause->code == GW_PROJECT_ERROR_FOREIGN;
    if (!is_damaged || g_rename(path, aside) != 0) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    *set_aside = g_filename_display_name(aside);
    return gw_project_open(path, GW_PROJECT_CREATE, error);
}

void gw_remember_project(const char *path)
{
    g_autofree char *note = data_path(LAST_PROJECT), *sketchbook = gw_sketchbook_path();
    g_file_set_contents(note, g_str_equal(path, sketchbook) ? "" : path, -1, NULL);
}

char *gw_recall_project(void)
{
    g_autofree char *note = data_path(LAST_PROJECT), *path = NULL;
    return g_file_get_contents(note, &path, NULL, NULL) && *path != '\0' ? g_steal_pointer(&path)
                                                                         : NULL;
}
