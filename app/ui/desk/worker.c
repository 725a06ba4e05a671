/* The thread, its queue and its post. The other worker-*.c files hold the requests. */
#include "worker-private.h"

#include "history.h"

#include <glib/gi18n.h>

typedef struct {
    GwWorker *worker;
    GwNews news;
} Letter;

static void deliver(gpointer data)
{
    g_autofree Letter *letter = data;
    GwWorker *worker = letter->worker;
    worker->unanswered -= letter->news.kind == GW_NEWS_REQUEST_DONE;
    worker->projects_heard += letter->news.kind == GW_NEWS_PROJECT;
    if (worker->listener != nullptr)
        worker->listener(&letter->news, worker->data);
    gw_news_clear(&letter->news);
    g_atomic_rc_box_release(worker);
}

void gw_worker_post(GwWorker *worker, GwNews news)
{
    Letter letter = {g_atomic_rc_box_acquire(worker), news};
    g_idle_add_once(deliver, g_memdup2(&letter, sizeof letter));
}

void gw_worker_post_notice(const char *message, gpointer worker)
{
    gw_worker_post(worker, (GwNews){GW_NEWS_NOTICE, g_strdup(message)});
}

void gw_worker_post_problem(const GError *error, gpointer worker)
{
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        gw_worker_post(worker, (GwNews){GW_NEWS_PROBLEM, g_strdup(error->message)});
}

void gw_worker_post_progress(GwWorker *worker, double progress)
{
    gw_worker_post(worker, (GwNews){GW_NEWS_PROGRESS, .progress = progress});
}

static void announce(GwWorker *worker, const char *activity, GwLabour labour)
{
    if (activity == worker->activity && labour == worker->labour)
        return;
    worker->activity = activity;
    worker->labour = labour;
    gw_worker_post(worker, (GwNews){GW_NEWS_ACTIVITY, g_strdup(activity), .index = labour});
}

static void begin_step(GwWorker *worker, const GwRequest *request)
{
    if (request->merges && request->id == worker->merged_set &&
        request->number == worker->merged_character)
        gw_history_rejoin(worker->project, request->undo_name);
    else
        gw_history_begin(worker->project, request->undo_name);
    if (request->undo_name != nullptr) {
        worker->merged_set = request->merges ? request->id : 0;
        worker->merged_character = request->number;
    }
}

static bool handle(GwWorker *worker, GwRequest *request, GError **error)
{
    if (request->is_for_project && request->project != worker->projects_opened) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Another project is open");
        return false;
    }
    if (worker->project == nullptr && !request->needs_no_project) {
        g_set_error_literal(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_ACCESS,
                            _("No project is open, so nothing could be kept. Open one first."));
        return false;
    }
    if (request->needs_no_project || request->moves_in_history)
        return request->handler(worker, request, error);
    begin_step(worker, request);
    bool ok = request->handler(worker, request, error);
    gw_history_end(worker->project);
    /* Even a step that failed may have written something. */
    if (request->undo_name != nullptr || request->labour == GW_LABOUR_SET)
        ok = gw_worker_refresh(worker, true, ok ? error : nullptr) && ok;
    return ok;
}

static void free_request(GwRequest *request)
{
    g_slist_free_full(request->files, g_object_unref);
    g_clear_pointer(&request->sources, g_ptr_array_unref);
    g_clear_pointer(&request->set, gw_glyph_set_free);
    g_clear_pointer(&request->candidate, gw_candidate_unref);
    g_free(request->text);
    g_free(request->activity);
    g_free(request->undo_name);
    g_object_unref(request->cancellable);
    g_free(request);
}

static void serve(GwWorker *worker, GwRequest *request)
{
    const char *outer_activity = worker->activity;
    GwLabour outer_labour = worker->labour;
    if (request->activity != nullptr)
        announce(worker, request->activity, MAX(request->labour, outer_labour));
    g_autoptr(GError) error = nullptr;
    if (!handle(worker, request, &error))
        gw_worker_post_problem(error, worker);
    /* A drawing that this interrupted cannot go on with a broken engine. */
    if (error != nullptr && error->domain == GW_GPU_ERROR && outer_labour != GW_LABOUR_NONE)
        gw_worker_stop_drawing(worker);
    worker->has_engine_failed |= error != nullptr && error->domain == GW_GPU_ERROR;
    gw_worker_post_state(worker);
    announce(worker, outer_activity, outer_labour);
    if (request->job != nullptr)
        gw_job_finish(request->job, error);
    gw_worker_post(worker, (GwNews){GW_NEWS_REQUEST_DONE});

    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    free_request(g_queue_pop_head(&worker->running));
}

/* Inside a drawing only errands are served; and none after a cancel, since what follows that may be
 * meant for another project. */
static GwRequest *take_request(GwWorker *worker)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    const GwRequest *drawing = g_queue_peek_head(&worker->running);
    if (drawing != nullptr && g_cancellable_is_cancelled(drawing->cancellable))
        return nullptr;
    GList *link = worker->waiting.head;
    while (link != nullptr && drawing != nullptr && !((GwRequest *) link->data)->is_errand)
        link = link->next;
    if (link == nullptr)
        return nullptr;
    /* A drawing can be undone only once it has stopped. */
    if (drawing != nullptr && ((GwRequest *) link->data)->is_undo &&
        gw_history_is_busy(worker->project)) {
        g_cancellable_cancel(drawing->cancellable);
        return nullptr;
    }
    g_queue_unlink(&worker->waiting, link);
    g_queue_push_head_link(&worker->running, link);
    return link->data;
}

void gw_worker_run_errands(GwWorker *worker)
{
    GwRequest *request = nullptr;
    while ((request = take_request(worker)) != nullptr)
        serve(worker, request);
}

static void wake(gpointer worker, gpointer)
{
    gw_worker_run_errands(worker);
}

GwWorker *gw_worker_new(GwListener listener, gpointer data)
{
    GwWorker *worker = g_atomic_rc_box_new0(GwWorker);
    worker->thread = g_thread_pool_new(wake, nullptr, 1, false, nullptr);
    worker->listener = listener;
    worker->data = data;
    g_mutex_init(&worker->lock);
    worker->specimens = g_ptr_array_new_with_free_func((GDestroyNotify) gw_glyph_set_free);
    worker->sample = g_strdup("");
    return worker;
}

void gw_worker_free(GwWorker *worker)
{
    worker->listener = nullptr;
    gw_worker_cancel(worker);
    g_thread_pool_free(worker->thread, false, true);
    g_mutex_clear(&worker->lock);
    gw_worker_forget_set(worker);
    g_clear_pointer(&worker->document, gw_document_free);
    g_clear_pointer(&worker->engine, gw_engine_free);
    g_clear_pointer(&worker->wishes, g_array_unref);
    g_ptr_array_unref(worker->specimens);
    g_free(worker->chosen_device);
    g_free(worker->new_sample);
    g_free(worker->sample);
    g_atomic_rc_box_release(worker);
}

bool gw_worker_is_idle(GwWorker *worker)
{
    return worker->unanswered == 0;
}

static void cancel_request(gpointer data, gpointer only_labour)
{
    const GwRequest *request = data;
    if (only_labour != nullptr ? request->labour != GW_LABOUR_NONE : !request->resists_cancel)
        g_cancellable_cancel(request->cancellable);
}

static void cancel_requests(GwWorker *worker, bool only_labour)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    g_queue_foreach(&worker->running, cancel_request, GINT_TO_POINTER(only_labour));
    g_queue_foreach(&worker->waiting, cancel_request, GINT_TO_POINTER(only_labour));
}

void gw_worker_cancel(GwWorker *worker)
{
    cancel_requests(worker, false);
}

void gw_worker_stop_drawing(GwWorker *worker)
{
    cancel_requests(worker, true);
}

void gw_worker_submit(GwWorker *worker, GwRequest request)
{
    request.project = worker->projects_heard;
    if (request.cancellable == nullptr)
        request.cancellable = g_cancellable_new();
    worker->unanswered++;
    g_mutex_lock(&worker->lock);
    g_queue_push_tail(&worker->waiting, g_memdup2(&request, sizeof request));
    g_mutex_unlock(&worker->lock);
    g_thread_pool_push(worker->thread, worker, nullptr);
}
