/* The worker's request that runs a widget's task. */
#include "worker-private.h"

struct GwJob {
    GwWork work; /* first, so that it leads back here */
    GwWorker *worker;
    GwTask task;
    GWeakRef owner;
    gulong cancel_handler;
    GError *error;
};

typedef struct {
    GwJob *job;
    gpointer item;
    GDestroyNotify free_item;
} Report;

/* Whether there is still somebody to tell. */
static bool is_heard(const GwJob *job, const GObject *owner)
{
    return job->worker->listener != nullptr && (owner != nullptr || job->task.owner == nullptr);
}

static void deliver_report(gpointer data)
{
    g_autofree Report *report = data;
    GwJob *job = report->job;
    g_autoptr(GObject) owner = g_weak_ref_get(&job->owner);
    if (job->task.report != nullptr && is_heard(job, owner))
        job->task.report(owner, report->item, job->task.data);
    if (report->free_item != nullptr)
        report->free_item(report->item);
}

void gw_work_report(GwWork *work, gpointer item, GDestroyNotify free_item)
{
    Report report = {(GwJob *) work, item, free_item};
    g_idle_add_once(deliver_report, g_memdup2(&report, sizeof report));
}

void gw_work_set_progress(GwWork *work, double fraction)
{
    gw_worker_post_progress(((GwJob *) work)->worker, fraction);
}

void gw_work_tell(const char *message, gpointer work)
{
    gw_worker_post_notice(message, ((GwJob *) work)->worker);
}

static void deliver_end(gpointer data)
{
    g_autofree GwJob *job = data;
    g_autoptr(GObject) owner = g_weak_ref_get(&job->owner);
    if (job->task.done != nullptr && is_heard(job, owner))
        job->task.done(owner, job->task.data, job->error);
    if (job->task.free_data != nullptr)
        job->task.free_data(job->task.data);
    g_cancellable_disconnect(job->task.cancellable, job->cancel_handler);
    g_clear_object(&job->task.cancellable);
    g_weak_ref_clear(&job->owner);
    g_clear_error(&job->error);
    g_atomic_rc_box_release(job->worker);
}

void gw_job_finish(GwJob *job, const GError *error)
{
    job->error = error != nullptr ? g_error_copy(error) : nullptr;
    g_idle_add_once(deliver_end, job);
}

static bool run_task(GwWorker *worker, GwRequest *request, GError **error)
{
    bool needs_engine = request->activity != nullptr && !request->job->task.needs_no_engine;
    if (g_cancellable_set_error_if_cancelled(request->cancellable, error) ||
        (needs_engine && !gw_worker_start_drawing(worker, error)))
        return false;
    g_autoptr(GwGlyphSet) set =
        request->id != 0 ? gw_worker_load_set(worker, request->id, error) : nullptr;
    if (request->id != 0 && set == nullptr)
        return false;
    GwJob *job = request->job;
    job->work = (GwWork){worker->project, set, needs_engine ? worker->engine : nullptr,
                         request->cancellable, worker->document};
    return job->task.run(&job->work, job->task.data, error);
}

static void pass_cancel_on(GCancellable *, GCancellable *to)
{
    g_cancellable_cancel(to);
}

void gw_worker_run(GwWorker *worker, gint64 id, const GwTask *task)
{
    GwJob *job = g_new0(GwJob, 1);
    job->worker = g_atomic_rc_box_acquire(worker);
    job->task = *task;
    g_weak_ref_init(&job->owner, task->owner);
    GCancellable *cancellable = g_cancellable_new();
    if (task->cancellable != nullptr)
        job->cancel_handler =
            g_cancellable_connect(g_object_ref(task->cancellable), G_CALLBACK(pass_cancel_on),
                                  g_object_ref(cancellable), g_object_unref);
    gw_worker_submit(
        worker,
        (GwRequest){run_task, .job = job, .id = id, .number = task->character,
                    .activity = g_strdup(task->activity), .undo_name = g_strdup(task->undo_name),
                    .merges = task->merges, .is_errand = true, .is_for_project = id != 0,
                    .resists_cancel = task->activity == nullptr || task->needs_no_engine,
                    .cancellable = cancellable});
}
