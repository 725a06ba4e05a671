#include "commands.h"

#include "document.h"
#include "edits.h"
#include "outputs.h"

#include <glib/gi18n.h>

/* Names given here are edits, which later exports keep. */
static bool store_names(GwProject *project, GwGlyphSet *set, const GwOutputs *names, GError **error)
{
    if (names->family != nullptr && !gw_project_rename_set(project, set->id, names->family, error))
        return false;
    if (names->designer == nullptr && names->copyright == nullptr && names->licence == nullptr)
        return true;
    gw_glyph_set_credit(set, names->designer, names->copyright, names->licence);
    return gw_project_credit_set(project, set, error);
}

/* And so are sliders. */
static bool store_sliders(GwProject *project, gint64 id, const GwOutputs *outputs, GError **error)
{
    if (!gw_sliders_are_given(&outputs->sliders))
        return true;
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, id, error);
    return set != nullptr && gw_sliders_read(&outputs->sliders, &set->edits->adjustment, error) &&
           gw_project_adjust_set(project, id, &set->edits->adjustment, error);
}

static GwGlyphSet *choose_set(const char *path, const GPtrArray *sets, GError **error)
{
    for (guint i = 0; i < sets->len; i++) {
        GwGlyphSet *set = sets->pdata[i];
        if (!set->is_complete)
            continue;
        if (i > 0)
            gw_warn(_("The newest glyph set is unfinished, so an earlier one is exported. To "
                      "finish it, open the project in the window."),
                    nullptr);
        return set;
    }
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_EMPTY,
                _("%s: The project holds no finished glyph set. Generate one first."), name);
    return nullptr;
}

bool gw_command_export(char ***arguments, GError **error)
{
    g_auto(GwOutputs) outputs = {};
    GOptionEntry entries[GW_N_OUTPUT_OPTIONS + 1] = {};
    gw_outputs_describe(&outputs, entries);
    if (!gw_parse_options(arguments, _("PROJECT"), entries, error) ||
        !gw_outputs_check(&outputs, error))
        return false;
    if (outputs.paths == nullptr)
        return gw_usage_error(error, _("Say where the font goes with -o."));

    const char *path = (*arguments)[1];
    g_autoptr(GwProject) project = gw_project_open(path, GW_PROJECT_EXISTING, error);
    g_autoptr(GPtrArray) sets = project != nullptr ? gw_project_list_sets(project, error) : nullptr;
    GwGlyphSet *set = sets != nullptr ? choose_set(path, sets, error) : nullptr;
    if (set == nullptr)
        return false;
    if (gw_document_is_open(path))
        gw_warn(
            _("The project is open in a window. Changes that are not saved there are left out."),
            nullptr);
    return store_names(project, set, &outputs, error) &&
           store_sliders(project, set->id, &outputs, error) &&
           gw_outputs_write(&outputs, 0, project, set->id, error);
}
