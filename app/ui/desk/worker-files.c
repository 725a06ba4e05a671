/* The worker's requests that open and close projects. */
#include "worker-private.h"

#include "settings.h"

#include <glib/gi18n.h>

static bool show_project(GwWorker *worker, GError **error)
{
    worker->project = gw_document_get_project(worker->document);
    worker->projects_opened++;
    worker->merged_set = 0;
    gw_worker_forget_set(worker);
    g_ptr_array_set_size(worker->specimens, 0);
    gw_worker_post(worker, (GwNews){GW_NEWS_PROJECT,
                                    gw_project_dup_setting(worker->project, GW_SAMPLE_SETTING)});
    GwCandidate *unused = nullptr;
    if (!gw_worker_refresh(worker, false, error) ||
        !gw_project_find_unused_candidate(worker->project, &unused, error))
        return false;
    if (unused != nullptr)
        gw_worker_post(worker, (GwNews){GW_NEWS_BRIEF, .candidate = unused});
    return true;
}

static bool close_document(GwWorker *worker, GwRequest *request, GError **)
{
    worker->project = nullptr;
    if (request->discards)
        g_clear_pointer(&worker->document, gw_document_discard);
    g_clear_pointer(&worker->document, gw_document_free);
    return true;
}

/* Takes @document. If that is nullptr, the one that is open stays. */
static bool switch_to(GwWorker *worker, GwRequest *request, GwDocument *document, GError **error)
{
    if (document == nullptr)
        return false;
    close_document(worker, request, error);
    worker->document = document;
    return show_project(worker, error);
}

static bool start_project(GwWorker *worker, GwRequest *request, GError **error)
{
    return switch_to(worker, request, gw_document_new(error), error);
}

static bool open_project(GwWorker *worker, GwRequest *request, GError **error)
{
    if (request->text == nullptr) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("The project is not on this computer. Copy it here first."));
        return false;
    }
    return switch_to(worker, request, gw_document_open(request->text, error), error);
}

static bool recover_project(GwWorker *worker, GwRequest *request, GError **error)
{
    GwDocument *document = gw_document_recover(request->text, error);
    /* It may be this very worker that has the file open. */
    if (g_error_matches(*error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_IN_USE)) {
        g_clear_error(error);
        if (start_project(worker, request, error))
            document = gw_document_recover(request->text, error);
    }
    return switch_to(worker, request, document, error);
}

static bool revert_project(GwWorker *worker, GwRequest *, GError **error)
{
    return gw_document_revert(worker->document, error) && show_project(worker, error);
}

/* Nothing that was asked of the last project is worth waiting for. */
static void submit_change(GwWorker *worker, GwRequest request)
{
    gw_worker_cancel(worker);
    request.needs_no_project = true;
    gw_worker_submit(worker, request);
}

void gw_worker_open(GwWorker *worker, GFile *file, bool discards)
{
    if (file == nullptr)
        submit_change(worker, (GwRequest){start_project, .discards = discards});
    else
        submit_change(
            worker, (GwRequest){open_project, .text = g_file_get_path(file), .discards = discards});
}

void gw_worker_recover(GwWorker *worker, GFile *copy, bool discards)
{
    submit_change(
        worker, (GwRequest){recover_project, .text = g_file_get_path(copy), .discards = discards});
}

void gw_worker_revert(GwWorker *worker)
{
    submit_change(worker, (GwRequest){revert_project, .is_for_project = true});
}

void gw_worker_abandon(GwWorker *worker)
{
    submit_change(worker, (GwRequest){close_document, .discards = true});
}
