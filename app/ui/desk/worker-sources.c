/* The worker's requests that take in the designer's files. */
#include "worker-private.h"

#include "sources.h"

#include <glib/gi18n.h>

/* In pixels. The previews of a drop share a square of the first side between them. */
constexpr int SHARED_PREVIEW_SIDE = 5120;
constexpr int LARGEST_PREVIEW_SIDE = 2560;
constexpr int SMALLEST_PREVIEW_SIDE = 256;
constexpr int UNSEEN_PREVIEW_SIDE = 16;

static void free_arrival(gpointer data)
{
    g_autofree GwArrival *arrival = data;
    gw_source_unref(arrival->source);
    g_clear_pointer(&arrival->review, gw_review_free);
}

/* Takes the members of @arrival. */
static void add_arrival(GPtrArray *arrivals, GwArrival arrival)
{
    g_ptr_array_add(arrivals, g_memdup2(&arrival, sizeof arrival));
}

static bool is_one_named_letter(const GwSource *source, GCancellable *cancellable)
{
    if (source->layout != nullptr || gw_source_needs_text(source))
        return false;
    g_autoptr(GwReview) review =
        gw_review_source(source, UNSEEN_PREVIEW_SIDE, cancellable, nullptr);
    g_autofree char *text = review != nullptr ? gw_layout_get_text(review->layout) : nullptr;
    return text != nullptr && review->doubt == nullptr && g_utf8_strlen(text, -1) == 1;
}

typedef struct {
    GwWorker *worker;
    GCancellable *cancellable;
    bool reviews_all;
    int preview_side;
    GPtrArray *arrivals, *rejected;
    GPtrArray *problems; /* GError, held back to be shown over the review */
} Intake;

static void note_problem(const GError *error, gpointer problems)
{
    g_ptr_array_add(problems, g_error_copy(error));
}

static bool examine(const Intake *intake, GwSource *given, GError **error)
{
    if (!gw_source_is_picture(given)) {
        add_arrival(intake->arrivals, (GwArrival){gw_source_ref(given)});
        return true;
    }
    bool is_accepted = false;
    g_autoptr(GwSource) source =
        intake->reviews_all
            ? gw_source_ref(given)
            : gw_project_recall_layout(intake->worker->project, given, gw_source_needs_text(given),
                                       &is_accepted, error);
    if (source == nullptr)
        return false;
    bool needs_review =
        intake->reviews_all || !(is_accepted || is_one_named_letter(source, intake->cancellable));
    g_autoptr(GError) problem = nullptr;
    GwReview *review =
        needs_review ? gw_review_source(source, intake->preview_side, intake->cancellable, &problem)
                     : nullptr;
    if (problem == nullptr) {
        add_arrival(intake->arrivals,
                    (GwArrival){gw_source_ref(source), review, intake->preview_side});
    } else {
        note_problem(problem, intake->problems);
        g_ptr_array_add(intake->rejected, gw_source_ref(source));
    }
    return !g_cancellable_set_error_if_cancelled(intake->cancellable, error);
}

static bool take_in(GwWorker *worker, const GwRequest *request, GPtrArray *problems, GError **error)
{
    const GPtrArray *sources = request->sources;
    g_autoptr(GPtrArray) arrivals = g_ptr_array_new_with_free_func(free_arrival);
    g_autoptr(GPtrArray) rejected = gw_source_array_new();
    int side = (int) (SHARED_PREVIEW_SIDE / sqrt(MAX(sources->len, 1)));
    Intake intake = {worker,
                     request->cancellable,
                     request->is_reviewed,
                     CLAMP(side, SMALLEST_PREVIEW_SIDE, LARGEST_PREVIEW_SIDE),
                     arrivals,
                     rejected,
                     problems};
    for (guint i = 0; i < sources->len; i++) {
        if (!examine(&intake, sources->pdata[i], error))
            return false;
    }
    gw_worker_post(worker, (GwNews){GW_NEWS_ARRIVALS, .items = g_steal_pointer(&arrivals)});
    return rejected->len == 0 || gw_project_discard_sources(worker->project, rejected, error);
}

/* The sources are in the project before anything is decoded. Those of a set already are. */
static bool receive(GwWorker *worker, GwRequest *request, GError **error)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify) g_error_free);
    for (const GSList *file = request->files; file != nullptr; file = file->next) {
        GError *problem = nullptr;
        if (!gw_read_sources(file->data, nullptr, request->sources, note_problem, problems,
                             request->cancellable, &problem))
            g_ptr_array_add(problems, problem);
    }
    bool is_kept = request->is_reviewed || request->sources->len == 0;
    bool ok =
        (is_kept || gw_project_keep_sources(worker->project, request->sources, false, error)) &&
        !g_cancellable_set_error_if_cancelled(request->cancellable, error) &&
        take_in(worker, request, problems, error);
    for (guint i = 0; i < problems->len; i++)
        gw_worker_post_problem(problems->pdata[i], worker);
    return ok;
}

static bool resume(GwWorker *worker, GwRequest *request, GError **error)
{
    request->sources = gw_project_load_waiting(worker->project, error);
    return request->sources != nullptr && receive(worker, request, error);
}

static bool keep(GwWorker *worker, GwRequest *request, GError **error)
{
    return gw_project_keep_sources(worker->project, request->sources, request->is_reviewed, error);
}

static bool discard(GwWorker *worker, GwRequest *request, GError **error)
{
    return gw_project_discard_sources(worker->project, request->sources, error);
}

static bool find_letters(GwWorker *worker, GwRequest *request, GError **error)
{
    GwSource *source = request->sources->pdata[0];
    GwReview *review = gw_review_source(source, (int) request->id, request->cancellable, error);
    if (review == nullptr)
        return false;
    GPtrArray *found = g_ptr_array_new_with_free_func(free_arrival);
    add_arrival(found, (GwArrival){gw_source_ref(source), review});
    gw_worker_post(worker, (GwNews){GW_NEWS_ARRIVALS, .items = found, .index = request->number});
    return true;
}

static GPtrArray *copy_sources(const GPtrArray *sources)
{
    GPtrArray *copy = gw_source_array_new();
    for (guint i = 0; i < sources->len; i++)
        g_ptr_array_add(copy, gw_source_ref(sources->pdata[i]));
    return copy;
}

bool gw_worker_import(GwWorker *worker, GwRequest *request, GError **error)
{
    GwGlyphSet *set = request->set;
    g_autoptr(GPtrArray) given = copy_sources(set->sources), rejected = gw_source_array_new();
    if (!gw_import(set, gw_worker_post_problem, worker, request->cancellable, error))
        return false;
    for (guint i = 0, kept = 0; i < given->len; i++) {
        if (kept < set->sources->len && given->pdata[i] == set->sources->pdata[kept])
            kept++;
        else
            g_ptr_array_add(rejected, gw_source_ref(given->pdata[i]));
    }
    return rejected->len == 0 || gw_project_discard_sources(worker->project, rejected, error);
}

static void submit_reading(GwWorker *worker, GwRequest request)
{
    request.activity = g_strdup(_("Reading letters"));
    request.is_errand = true;
    gw_worker_submit(worker, request);
}

void gw_worker_read(GwWorker *worker, const GSList *files)
{
    GSList *copies = nullptr;
    for (; files != nullptr; files = files->next)
        copies = g_slist_prepend(copies, g_object_ref(files->data));
    submit_reading(worker, (GwRequest){receive, g_slist_reverse(copies), gw_source_array_new()});
}

void gw_worker_receive(GwWorker *worker, GwSource *source)
{
    GPtrArray *sources = gw_source_array_new();
    g_ptr_array_add(sources, gw_source_ref(source));
    submit_reading(worker, (GwRequest){receive, .sources = sources});
}

void gw_worker_resume(GwWorker *worker)
{
    submit_reading(worker, (GwRequest){resume});
}

void gw_worker_review_again(GwWorker *worker, const GPtrArray *sources)
{
    submit_reading(worker,
                   (GwRequest){receive, .sources = copy_sources(sources), .is_reviewed = true});
}

void gw_worker_keep(GwWorker *worker, const GPtrArray *sources, bool is_accepted)
{
    gw_worker_submit(worker, (GwRequest){keep, .sources = copy_sources(sources),
                                         .is_reviewed = is_accepted, .is_errand = true});
}

void gw_worker_discard(GwWorker *worker, const GPtrArray *sources)
{
    gw_worker_submit(worker,
                     (GwRequest){discard,
                                 .sources = sources != nullptr ? copy_sources(sources) : nullptr,
                                 .is_errand = true});
}

void gw_worker_find_letters(GwWorker *worker, const GwSource *picture, const char *text,
                            int preview_side, guint index)
{
    GPtrArray *sources = gw_source_array_new();
    g_ptr_array_add(sources, gw_source_new(picture->name, text, picture->bytes));
    gw_worker_submit(worker, (GwRequest){find_letters, .sources = sources, .id = preview_side,
                                         .number = index, .needs_no_project = true});
}
