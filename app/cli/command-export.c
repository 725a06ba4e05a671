#include "commands.h"

#include "outputs.h"

#include <glib/gi18n.h>

gboolean gw_command_export(char ***arguments, GError **error)
{
    g_auto(GStrv) outputs = NULL;
    const GOptionEntry entries[] = {GW_OUTPUT_OPTION(&outputs), {NULL}};
    if (!gw_parse_options(arguments, _("PROJECT"), entries, error) ||
        !gw_outputs_check(outputs, error))
        return FALSE;
    if (outputs == NULL)
        return gw_usage_error(error, _("Say where the font goes with -o."));

    const char *path = (*arguments)[1];
    g_autoptr(GwProject) project = gw_project_open(path, GW_PROJECT_EXISTING, error);
    g_autoptr(GPtrArray) sets = project != NULL ? gw_project_list_sets(project, error) : NULL;
    if (sets == NULL)
        return FALSE;
    for (guint i = 0; i < sets->len; i++) {
        const GwGlyphSet *set = sets->pdata[i];
        if (set->is_complete)
            return gw_outputs_write(outputs, project, set->id, error);
    }
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_EMPTY,
                _("%s: The project holds no finished glyph set. Generate one first."), name);
    return FALSE;
}
