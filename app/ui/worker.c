/* The thread and its post. The other worker-*.c files hold the requests. */
#include "worker-private.h"

#include <glib/gi18n.h>

typedef struct {
    GwWorker *worker;
    GwNews news;
} Letter;

static void deliver(gpointer data)
{
    g_autofree Letter *letter = data;
    letter->worker->requests -= letter->news.kind == GW_NEWS_REQUEST_DONE;
    if (letter->worker->listener != NULL)
        letter->worker->listener(&letter->news, letter->worker->data);
    g_free(letter->news.text);
    g_clear_pointer(&letter->news.items, g_ptr_array_unref);
    g_clear_pointer(&letter->news.set, gw_glyph_set_free);
    g_clear_pointer(&letter->news.candidate, gw_candidate_unref);
    g_clear_pointer(&letter->news.advice, gw_advice_free);
    g_atomic_rc_box_release(letter->worker);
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

static void serve(GwWorker *worker, GwRequest *request)
{
    g_autoptr(GError) error = NULL;
    if (worker->project == NULL && !request->needs_no_project)
        g_set_error_literal(&error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_ACCESS,
                            _("No project is open, so nothing could be kept. Open one first."));
    if (error != NULL || !request->handler(worker, request, &error))
        gw_worker_post_problem(error, worker);
    if (error != NULL && error->domain == GW_GPU_ERROR)
        g_clear_pointer(&worker->engine, gw_engine_free);
}

void gw_worker_run_errands(GwWorker *worker)
{
    GwRequest *errand = NULL;
    while ((errand = g_async_queue_try_pop(worker->errands)) != NULL)
        serve(worker, errand);
}

static void handle(gpointer item, gpointer data)
{
    g_autofree GwRequest *request = item;
    GwWorker *worker = data;
    if (!request->is_errand || g_async_queue_remove(worker->errands, request))
        serve(worker, request);
    if (worker->project != NULL)
        gw_worker_post_waiting(worker);
    gw_worker_post(worker, (GwNews){GW_NEWS_REQUEST_DONE});

    g_slist_free_full(request->files, g_object_unref);
    g_clear_pointer(&request->sources, g_ptr_array_unref);
    g_clear_pointer(&request->set, gw_glyph_set_free);
    g_clear_pointer(&request->candidate, gw_candidate_unref);
    g_free(request->text);
    g_object_unref(request->cancellable);
}

GwWorker *gw_worker_new(GwListener listener, gpointer data)
{
    GwWorker *worker = g_atomic_rc_box_new(GwWorker);
    *worker =
        (GwWorker){listener,
                   data,
                   0,
                   g_thread_pool_new(handle, worker, 1, FALSE, NULL),
                   g_async_queue_new(),
                   g_cancellable_new(),
                   .specimens = g_ptr_array_new_with_free_func((GDestroyNotify) gw_glyph_set_free),
                   .sample = g_strdup("")};
    return worker;
}

void gw_worker_free(GwWorker *worker)
{
    worker->listener = NULL;
    g_cancellable_cancel(worker->cancellable);
    g_thread_pool_free(worker->thread, FALSE, TRUE);
    g_async_queue_unref(worker->errands);
    g_object_unref(worker->cancellable);
    g_clear_pointer(&worker->project, gw_project_free);
    g_clear_pointer(&worker->engine, gw_engine_free);
    g_ptr_array_unref(worker->specimens);
    g_free(worker->new_sample);
    g_free(worker->sample);
    g_atomic_rc_box_release(worker);
}

void gw_worker_cancel(GwWorker *worker)
{
    g_cancellable_cancel(worker->cancellable);
    g_object_unref(worker->cancellable);
    worker->cancellable = g_cancellable_new();
}

guint gw_worker_count_requests(GwWorker *worker)
{
    return worker->requests;
}

void gw_worker_submit(GwWorker *worker, GwRequest request)
{
    worker->requests++;
    request.cancellable = g_object_ref(worker->cancellable);
    GwRequest *copy = g_memdup2(&request, sizeof request);
    if (request.is_errand)
        g_async_queue_push(worker->errands, copy);
    g_thread_pool_push(worker->thread, copy, NULL);
}
