#include "outputs.h"

#include "commands.h"
#include "export.h"

#include <glib/gi18n.h>

gboolean gw_outputs_check(char **paths, GError **error)
{
    for (; paths != NULL && *paths != NULL; paths++) {
        g_autoptr(GFile) file = g_file_new_for_path(*paths);
        g_autoptr(GError) cause = NULL;
        if (!gw_export_check_format(file, &cause))
            return gw_usage_error(error, "%s", cause->message);
        g_autofree char *folder = g_path_get_dirname(*paths);
        if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
            g_autofree char *name = g_file_get_parse_name(file);
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("%s: The folder does not exist. Create it, or choose another."), name);
            return FALSE;
        }
    }
    return TRUE;
}

GStrv gw_outputs_number(char **paths, guint number)
{
    GStrv numbered = g_strdupv(paths);
    for (char **path = numbered; path != NULL && *path != NULL; path++) {
        g_autofree char *relative = *path, *plain = g_canonicalize_filename(relative, NULL);
        const char *ending = strrchr(plain, '.');
        *path = g_strdup_printf("%.*s-%u%s", (int) (ending - plain), plain, number, ending);
    }
    return numbered;
}

gboolean gw_outputs_write(char **paths, GwProject *project, gint64 set_id, GError **error)
{
    if (paths == NULL)
        return TRUE;
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, set_id, error);
    gboolean ok = set != NULL;
    for (; ok && *paths != NULL; paths++) {
        g_autoptr(GFile) file = g_file_new_for_path(*paths);
        ok = gw_export(set, file, error);
    }
    return ok;
}
