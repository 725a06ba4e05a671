/* Keeps the main thread's picture of the project up to date, and moves through its history. */
#include "worker-private.h"

#include "edited.h"
#include "history.h"
#include "sources.h"

#include <glib/gi18n.h>

/* A drawing waits this many times as long as the last view took before it makes the next. */
constexpr int REFRESH_RESPITE = 10;

void gw_worker_forget_set(GwWorker *worker)
{
    g_clear_pointer(&worker->shown, gw_glyph_set_free);
    g_clear_pointer(&worker->edited, g_ptr_array_unref);
}

GwGlyphSet *gw_worker_load_set(GwWorker *worker, gint64 id, GError **error)
{
    return worker->shown != nullptr && worker->shown->id == id
               ? gw_project_reload_set(worker->project, worker->shown, error)
               : gw_project_load_set(worker->project, id, error);
}

static bool lists(const GPtrArray *sets, gint64 id)
{
    for (guint i = 0; i < sets->len; i++) {
        if (((GwGlyphSet *) sets->pdata[i])->id == id)
            return true;
    }
    return false;
}

/* Takes @set. */
static GwView *view_set(GwWorker *worker, GwGlyphSet *set)
{
    const GPtrArray *earlier =
        worker->shown != nullptr && worker->shown->id == set->id ? worker->edited : nullptr;
    GPtrArray *edited = gw_list_edited(set, earlier);
    GwView *view = g_new0(GwView, 1);
    view->changes = earlier != nullptr ? gw_list_changes(earlier, edited) : nullptr;
    view->stored = gw_glyph_set_copy(set);
    view->edited = gw_glyph_set_copy(set);
    g_ptr_array_unref(view->edited->glyphs);
    view->edited->glyphs = g_ptr_array_ref(edited);
    view->adjuster = gw_adjuster_new(edited, &set->edits->adjustment);
    gw_worker_forget_set(worker);
    worker->shown = set;
    worker->edited = edited;
    return view;
}

bool gw_worker_post_set(GwWorker *worker, gint64 id, bool is_edit, GError **error)
{
    g_autoptr(GPtrArray) sets = gw_project_list_sets(worker->project, error);
    if (sets == nullptr)
        return false;
    if (!lists(sets, id))
        id = sets->len > 0 ? ((GwGlyphSet *) sets->pdata[0])->id : 0;
    gw_worker_post(worker, (GwNews){GW_NEWS_SETS, .items = g_ptr_array_ref(sets)});
    GwGlyphSet *set = id != 0 ? gw_worker_load_set(worker, id, error) : nullptr;
    if (set == nullptr)
        gw_worker_forget_set(worker);
    GwView *view = set != nullptr ? view_set(worker, set) : g_new0(GwView, 1);
    view->is_edit = is_edit;
    gw_worker_post(worker, (GwNews){GW_NEWS_VIEW, .view = view});
    return id == 0 || set != nullptr;
}

bool gw_worker_refresh(GwWorker *worker, bool is_edit, GError **error)
{
    return gw_worker_post_set(worker, worker->shown != nullptr ? worker->shown->id : 0, is_edit,
                              error);
}

void gw_worker_refresh_soon(GwWorker *worker)
{
    gint64 start = g_get_monotonic_time();
    if (start < worker->next_refresh)
        return;
    /* The refresh at the end of the drawing reports any error. */
    gw_worker_refresh(worker, false, nullptr);
    gw_worker_post_state(worker);
    worker->next_refresh = start + (g_get_monotonic_time() - start) * REFRESH_RESPITE;
}

void gw_worker_post_state(GwWorker *worker)
{
    GwDocument *document = worker->document;
    if (document == nullptr)
        return;
    GwProjectState state = {
        gw_document_dup_name(document),
        g_strdup(gw_document_get_path(document)),
        gw_history_dup_undo_name(worker->project),
        gw_history_dup_redo_name(worker->project),
        gw_document_is_modified(document),
        gw_document_is_read_only(document),
    };
    gw_worker_post(worker, (GwNews){GW_NEWS_STATE, .state = g_memdup2(&state, sizeof state)});
    GPtrArray *names = gw_project_list_waiting(worker->project, nullptr);
    if (names != nullptr)
        gw_worker_post(worker, (GwNews){GW_NEWS_WAITING, .items = names});
}

static bool show_set(GwWorker *worker, GwRequest *request, GError **error)
{
    return gw_worker_post_set(worker, request->id, false, error);
}

void gw_worker_show(GwWorker *worker, gint64 id)
{
    gw_worker_submit(worker,
                     (GwRequest){show_set, .id = id, .is_errand = true, .is_for_project = true});
}

/* Takes @message, and goes to what @step touched. */
static bool show_step(GwWorker *worker, const GwStep *step, char *message, GError **error)
{
    worker->merged_set = 0;
    /* The id of a set that has gone may be given to another. */
    if (step->is_whole && worker->shown != nullptr && worker->shown->id == step->set)
        gw_worker_forget_set(worker);
    bool ok = step->set != 0 ? gw_worker_post_set(worker, step->set, true, error)
                             : gw_worker_refresh(worker, true, error);
    bool has_place = !step->is_whole && step->characters->len > 0;
    gw_worker_post(worker,
                   (GwNews){GW_NEWS_STEP, message,
                            .index = has_place ? g_array_index(step->characters, gunichar, 0) : 0});
    return ok;
}

static bool undo(GwWorker *worker, GwRequest *, GError **error)
{
    g_autoptr(GwStep) step = gw_history_undo(worker->project, error);
    if (step == nullptr)
        return *error == nullptr;
    /* Translators: %s names what the user did, such as "Lock Glyph". */
    return show_step(worker, step, g_strdup_printf(_("Undid “%s”"), step->name), error);
}

static bool redo(GwWorker *worker, GwRequest *, GError **error)
{
    g_autoptr(GwStep) step = gw_history_redo(worker->project, error);
    if (step == nullptr)
        return *error == nullptr;
    /* Translators: %s names what the user did, such as "Lock Glyph". */
    return show_step(worker, step, g_strdup_printf(_("Redid “%s”"), step->name), error);
}

void gw_worker_undo(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){undo, .is_errand = true, .moves_in_history = true,
                                         .is_undo = true, .is_for_project = true});
}

void gw_worker_redo(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){redo, .is_errand = true, .moves_in_history = true,
                                         .is_for_project = true});
}
