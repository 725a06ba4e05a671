/* The worker's engine, and its requests that draw glyph sets. */
#include "worker-private.h"

#include "characters.h"
#include "generate.h"
#include "history.h"
#include "preferences.h"

#include <glib/gi18n.h>

static GwEngine *open_chosen(GwWorker *worker, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    GwEngine *engine = gw_engine_new(worker->chosen_device, gw_worker_post_notice, worker, &cause);
    if (engine == nullptr && worker->chosen_device != nullptr && cause->domain == GW_GPU_ERROR) {
        gw_worker_post_notice(_("The chosen device is not available, so another is used."), worker);
        return gw_engine_new(nullptr, gw_worker_post_notice, worker, error);
    }
    if (engine == nullptr)
        g_propagate_error(error, g_steal_pointer(&cause));
    return engine;
}

bool gw_worker_open_engine(GwWorker *worker, GError **error)
{
    g_autofree char *chosen = gw_preferences_dup_device();
    bool is_outdated = worker->has_engine_failed || g_strcmp0(chosen, worker->chosen_device) != 0;
    /* Only this thread changes the number of running requests. A drawing keeps its engine. */
    if (worker->engine != nullptr && (!is_outdated || worker->running.length > 1))
        return true;
    g_clear_pointer(&worker->engine, gw_engine_free);
    g_free(worker->chosen_device);
    worker->chosen_device = g_steal_pointer(&chosen);
    worker->has_engine_failed = false;
    worker->engine = open_chosen(worker, error);
    return worker->engine != nullptr;
}

static void post_device(GwWorker *worker)
{
    const GwDeviceInfo *device = gw_engine_get_device_info(worker->engine);
    gw_worker_post(worker, (GwNews){GW_NEWS_DEVICE, g_strdup(device->uuid)});
}

bool gw_worker_start_drawing(GwWorker *worker, GError **error)
{
    if (!gw_worker_open_engine(worker, error))
        return false;
    post_device(worker);
    return true;
}

void gw_worker_wish_for(GwWorker *worker, const gunichar *characters, guint count)
{
    GArray *wishes = g_array_sized_new(false, false, sizeof(gunichar), count);
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    g_clear_pointer(&worker->wishes, g_array_unref);
    worker->wishes = g_array_append_vals(wishes, characters, count);
}

static GArray *list_wishes(gpointer data)
{
    GwWorker *worker = data;
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    return worker->wishes != nullptr ? g_array_copy(worker->wishes) : nullptr;
}

static void on_started(const GwGlyphSet *set, guint, gpointer data)
{
    g_autoptr(GError) error = nullptr;
    if (!gw_worker_post_set(data, set->id, true, &error))
        gw_worker_post_problem(error, data);
    gw_worker_post_state(data);
}

static void on_drew(GPtrArray *, guint done, guint total, gpointer data)
{
    gw_worker_post_progress(data, (double) done / total);
    post_device(data); /* another may have taken over */
    gw_worker_refresh_soon(data);
    gw_worker_run_errands(data);
}

static GwGenerateObserver observe(GwWorker *worker)
{
    worker->next_refresh = 0;
    return (GwGenerateObserver){on_started, on_drew, worker, list_wishes};
}

static bool generate(GwWorker *worker, GwRequest *request, GError **error)
{
    GwGlyphSet *set = request->set;
    bool adds_sources = request->number < set->sources->len;
    if (!gw_worker_import(worker, request, error))
        return false;
    if ((set->glyphs->len == 0 && set->candidate == nullptr) ||
        (adds_sources && set->sources->len <= request->number))
        return true;
    GwGenerateObserver observer = observe(worker);
    return (request->id == 0 || gw_inherit(worker->project, set, request->id, error)) &&
           gw_worker_start_drawing(worker, error) &&
           gw_generate(worker->engine, worker->project, set, &observer, request->cancellable,
                       error);
}

static bool draw_missing(GwWorker *worker, GwRequest *request, GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_worker_load_set(worker, request->id, error);
    GwGenerateObserver observer = observe(worker);
    return set != nullptr && !g_cancellable_set_error_if_cancelled(request->cancellable, error) &&
           gw_worker_start_drawing(worker, error) &&
           gw_resume(worker->engine, worker->project, set, &observer, request->cancellable, error);
}

static bool finish_set(GwWorker *worker, GwRequest *request, GError **error)
{
    gw_history_resume(worker->project, request->id);
    bool ok = draw_missing(worker, request, error);
    gw_history_end(worker->project);
    return ok;
}

static bool change_characters(GwWorker *worker, GwRequest *request, GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_worker_load_set(worker, request->id, error);
    if (set == nullptr)
        return false;
    g_autofree char *characters =
        request->text != nullptr ? gw_characters_join(set->characters, request->text)
                                 : gw_characters_drop_charset(set->characters, request->number);
    if (g_str_equal(characters, set->characters)) {
        if (request->text != nullptr)
            gw_worker_post_notice(_("The font has all of these characters"), worker);
        return set->is_complete || finish_set(worker, request, error);
    }
    return gw_project_set_characters(worker->project, set->id, characters, error) &&
           gw_worker_refresh(worker, true, error) && draw_missing(worker, request, error);
}

/* It takes the place of any drawing that is under way. */
static void submit_drawing(GwWorker *worker, GwRequest request, const char *undo_name)
{
    gw_worker_stop_drawing(worker);
    request.activity = g_strdup(_("Drawing glyphs"));
    request.undo_name = g_strdup(undo_name);
    request.labour = GW_LABOUR_SET;
    request.is_for_project = true;
    gw_worker_submit(worker, request);
}

void gw_worker_generate(GwWorker *worker, GwGlyphSet *set, guint first_new, gint64 earlier,
                        const char *undo_name)
{
    submit_drawing(worker, (GwRequest){generate, .set = set, .number = first_new, .id = earlier},
                   undo_name);
}

void gw_worker_finish_set(GwWorker *worker, gint64 id)
{
    submit_drawing(worker, (GwRequest){finish_set, .id = id}, nullptr);
}

void gw_worker_add_characters(GwWorker *worker, gint64 id, const char *characters)
{
    submit_drawing(worker, (GwRequest){change_characters, .id = id, .text = g_strdup(characters)},
                   _("Add Characters"));
}

void gw_worker_remove_charset(GwWorker *worker, gint64 id, guint charset)
{
    submit_drawing(worker, (GwRequest){change_characters, .id = id, .number = charset},
                   _("Remove Characters"));
}
