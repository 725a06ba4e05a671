#include "fonts.h"

#include "advice.h"
#include "commands.h"
#include "diffuse.h"
#include "document.h"
#include "generate.h"

#include <glib/gi18n.h>
#include <unistd.h>

static void on_started(const GwGlyphSet *, guint missing, gpointer engine)
{
    const GwDeviceInfo *device = gw_engine_get_device_info(engine);
    g_printerr(g_dngettext(nullptr, "Drawing %u glyph on %s, %s\n", "Drawing %u glyphs on %s, %s\n",
                           missing),
               missing, device->name, gw_device_kind_label(device->kind));
}

static void on_drew(GPtrArray *, guint done, guint total, gpointer)
{
    if (isatty(STDERR_FILENO))
        g_printerr("\r%u/%u%s", done, total, done == total ? "\n" : "");
}

static bool print_advice(GwEngine *engine, const GwBrief *brief, GError **error)
{
    g_autoptr(GwAdvice) advice = gw_advise(engine, brief->keywords, brief->avoided, nullptr, error);
    if (advice == nullptr)
        return false;
    for (char **likeness = advice->likenesses; *likeness != nullptr; likeness++)
        g_printerr("%s\n", *likeness);
    if (advice->notice != nullptr)
        gw_warn(advice->notice, nullptr);
    return true;
}

static bool make_font(GwEngine *engine, GwProject *project, GwGlyphSet *set,
                      const GwOutputs *outputs, guint number, GError **error)
{
    GwGenerateObserver observer = {on_started, on_drew, engine};
    return gw_outputs_check_targets(outputs, number, project, set, error) &&
           gw_generate(engine, project, set, &observer, nullptr, error) &&
           gw_outputs_write(outputs, number, project, set->id, error);
}

/* All the diffusion comes first, so that each model is built once. */
static bool make_candidates(GwEngine *engine, GwProject *project, const GwOrder *order,
                            const GwGlyphSet *set, GError **error)
{
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify) gw_glyph_set_free);
    GwDiffusion diffusion = {engine, project};
    for (guint i = 0; i < order->candidates; i++) {
        GwBrief brief = order->brief;
        brief.seed = set->seed + i;
        g_printerr(_("Drawing the key letters of candidate %u, with seed %u\n"), i + 1, brief.seed);
        g_autoptr(GwCandidate) candidate =
            gw_diffuse_key_letters(&diffusion, set, &brief, nullptr, error);
        if (candidate == nullptr)
            return false;
        g_ptr_array_add(sets, gw_glyph_set_new_for_candidate(set, candidate));
    }
    for (guint i = 0; i < sets->len; i++)
        if (!make_font(engine, project, sets->pdata[i], order->outputs, sets->len > 1 ? i + 1 : 0,
                       error))
            return false;
    return true;
}

/* A set that cannot be read is no reason not to add another. */
static bool has_edited_set(GwProject *project)
{
    g_autoptr(GPtrArray) sets = gw_project_list_sets(project, nullptr);
    if (sets == nullptr || sets->len == 0)
        return false;
    g_autoptr(GwGlyphSet) newest =
        gw_project_load_set(project, ((GwGlyphSet *) sets->pdata[0])->id, nullptr);
    return newest != nullptr && !gw_edits_are_empty(newest->edits);
}

static void warn_of_project(GwProject *project, const char *path)
{
    if (gw_document_is_open(path))
        gw_warn(_("The project is open in a window, which shows what is added only once it is "
                  "reverted or opened again."),
                nullptr);
    if (has_edited_set(project))
        gw_warn(_("The new glyph set starts without the edits of the last, which keeps them. To "
                  "carry them over, draw the font again in the window."),
                nullptr);
}

bool gw_make_fonts(const GwOrder *order, GwGlyphSet *set, GError **error)
{
    g_autoptr(GwEngine) engine = gw_engine_new(order->device, gw_warn, nullptr, error);
    if (engine == nullptr || (order->candidates > 0 && !print_advice(engine, &order->brief, error)))
        return false;
    g_autoptr(GwProject) project = gw_project_open(order->project, GW_PROJECT_CREATE, error);
    if (project == nullptr)
        return false;
    if (order->project != nullptr)
        warn_of_project(project, order->project);
    return order->candidates > 0 ? make_candidates(engine, project, order, set, error)
                                 : make_font(engine, project, set, order->outputs, 0, error);
}
