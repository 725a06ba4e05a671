#include "outputs.h"

#include "commands.h"
#include "export.h"

#include <glib/gi18n.h>

gboolean gw_outputs_check(char **paths, GError **error)
{
    for (; paths != NULL && *paths != NULL; paths++) {
        g_autoptr(GFile) file = g_file_new_for_path(*paths);
        g_autoptr(GError) cause = NULL;
        if (!gw_format_choose(*paths, NULL, &cause))
            return gw_usage_error(error, "%s", cause->message);
        g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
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
    g_autofree char *label = g_strdup_printf("%u", number);
    GStrv numbered = g_strdupv(paths);
    for (char **path = numbered; path != NULL && *path != NULL; path++) {
        g_autofree char *plain = *path;
        *path = gw_export_path_with_label(plain, label);
    }
    return numbered;
}

gboolean gw_outputs_write(char **paths, GwProject *project, gint64 set_id, GError **error)
{
    if (paths == NULL)
        return TRUE;
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, set_id, error);
    g_autoptr(GwFont) font = set != NULL ? gw_export_assemble(set, error) : NULL;
    gboolean ok = font != NULL;
    for (; ok && *paths != NULL; paths++) {
        g_autoptr(GFile) file = g_file_new_for_path(*paths);
        GwFormat format = GW_FORMAT_TTF;
        ok = gw_format_choose(*paths, &format, error) &&
             gw_export_font_as(font, format, file, error);
    }
    return ok;
}
