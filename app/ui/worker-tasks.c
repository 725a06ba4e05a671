/* The worker's request that runs a widget's task. */
#include "worker-private.h"

typedef struct {
    GwWork work;
    GwWorker *worker;
    GwTask task;
    GWeakRef owner;
    GError *error;
} Job;

typedef struct {
    Job *job;
    gpointer item;
    GDestroyNotify free_item;
} Report;

static void deliver_report(gpointer data)
{
    g_autofree Report *report = data;
    g_autoptr(GObject) owner = g_weak_ref_get(&report->job->owner);
    if (owner != NULL && report->job->worker->listener != NULL)
        report->job->task.report(owner, report->item, report->job->task.data);
    if (report->free_item != NULL)
        report->free_item(report->item);
}

void gw_work_report(GwWork *work, gpointer item, GDestroyNotify free_item)
{
    g_idle_add_once(deliver_report,
                    g_memdup2(&(Report){(Job *) work, item, free_item}, sizeof(Report)));
}

void gw_work_set_progress(GwWork *work, double fraction)
{
    gw_worker_post(((Job *) work)->worker, (GwNews){GW_NEWS_PROGRESS, .progress = fraction});
}

static void finish(gpointer data)
{
    g_autofree Job *job = data;
    g_autoptr(GObject) owner = g_weak_ref_get(&job->owner);
    if (job->task.done != NULL && job->worker->listener != NULL &&
        (owner != NULL || job->task.owner == NULL))
        job->task.done(owner, job->task.data, job->error);
    if (job->task.free_data != NULL)
        job->task.free_data(job->task.data);
    g_weak_ref_clear(&job->owner);
    g_clear_error(&job->error);
    g_clear_object(&job->task.cancellable);
    g_atomic_rc_box_release(job->worker);
}

static gboolean run_task(GwWorker *worker, GwRequest *request, GError **error)
{
    Job *job = request->job;
    g_autoptr(GwGlyphSet) set =
        request->id != 0 ? gw_project_load_set(worker->project, request->id, error) : NULL;
    gboolean ok =
        *error == NULL && (job->task.activity == NULL || gw_worker_start_drawing(worker, error));
    job->work = (GwWork){worker->project, set, job->task.activity != NULL ? worker->engine : NULL,
                         job->task.cancellable ? job->task.cancellable : request->cancellable};
    ok = ok && job->task.run(&job->work, job->task.data, error) &&
         (job->task.undo_name == NULL || gw_worker_post_edits(worker, request->id, error));
    job->error = ok ? NULL : g_error_copy(*error);
    g_idle_add_once(finish, job);
    return ok;
}

void gw_worker_run(GwWorker *worker, gint64 id, const GwTask *task)
{
    Job *job = g_new0(Job, 1);
    job->worker = g_atomic_rc_box_acquire(worker);
    job->task = *task;
    if (task->cancellable != NULL)
        g_object_ref(task->cancellable);
    g_weak_ref_init(&job->owner, task->owner);
    gw_worker_submit(
        worker, (GwRequest){run_task, .job = job, .id = id, .is_errand = task->activity == NULL});
}
