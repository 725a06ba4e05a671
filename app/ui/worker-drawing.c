/* The worker's requests that use the models. */
#include "worker-private.h"

#include "advice.h"
#include "complete.h"
#include "compose.h"
#include "diffuse.h"
#include "generate.h"

static gboolean open_engine(GwWorker *worker, GError **error)
{
    if (worker->engine == NULL)
        worker->engine = gw_engine_new(NULL, gw_worker_post_notice, worker, error);
    return worker->engine != NULL;
}

gboolean gw_worker_start_drawing(GwWorker *worker, GError **error)
{
    if (!open_engine(worker, error))
        return FALSE;
    const GwDeviceInfo *device = gw_engine_get_device_info(worker->engine);
    gw_worker_post(worker,
                   (GwNews){GW_NEWS_DEVICE, g_strdup_printf("%s, %s", device->name,
                                                            gw_device_kind_label(device->kind))});
    return TRUE;
}

typedef struct {
    GwWorker *worker;
    const GwRequest *request;
    guint index; /* of the candidate or variation being drawn */
} Progress;

static void on_started(const GwGlyphSet *set, guint missing, gpointer data)
{
    const Progress *progress = data;
    GwWorker *worker = progress->worker;
    g_autoptr(GError) error = NULL;
    if (!gw_worker_post_sets(worker, NULL, &error) || !gw_worker_post_set(worker, set->id, &error))
        gw_worker_post_problem(error, worker);
}

static void on_drew(GPtrArray *glyphs, guint done, guint total, gpointer data)
{
    const Progress *progress = data;
    gw_worker_post(progress->worker, (GwNews){GW_NEWS_GLYPHS, .items = g_ptr_array_ref(glyphs),
                                              .progress = (double) done / total});
    /* After a cancel, what follows may be meant for another project. */
    if (!g_cancellable_is_cancelled(progress->request->cancellable))
        gw_worker_run_errands(progress->worker);
}

static gboolean generate(GwWorker *worker, GwRequest *request, GError **error)
{
    GwGlyphSet *set = request->set;
    gboolean adds_sources = request->number < set->sources->len;
    if (!gw_worker_import(worker, request, error))
        return FALSE;
    if ((set->glyphs->len == 0 && set->candidate == NULL) ||
        (adds_sources && set->sources->len <= request->number))
        return TRUE;
    GwGenerateObserver observer = {on_started, on_drew, &(Progress){worker, request}};
    return gw_worker_start_drawing(worker, error) &&
           gw_generate(worker->engine, worker->project, set, &observer, request->cancellable,
                       error) &&
           gw_worker_post_glyphs(worker, set->id, error) &&
           gw_worker_post_sets(worker, NULL, error);
}

void gw_worker_generate(GwWorker *worker, GwGlyphSet *set, guint first_new, gint64 earlier)
{
    gw_worker_submit(worker,
                     (GwRequest){generate, .set = set, .number = first_new, .other_id = earlier});
}

static gboolean draw_specimens(GwWorker *worker, GwRequest *request, GError **error)
{
    char *text = g_atomic_pointer_exchange(&worker->new_sample, NULL);
    if (text != NULL) {
        g_free(worker->sample);
        worker->sample = text;
    }
    for (guint i = 0; i < worker->specimens->len; i++) {
        GwGlyphSet *set = worker->specimens->pdata[i];
        if (!open_engine(worker, error) ||
            !gw_complete_specimen(worker->engine, set, worker->sample, request->cancellable, error))
            return FALSE;
        GPtrArray *glyphs = gw_compose_copy(set->glyphs, worker->sample);
        gw_worker_post(worker, (GwNews){GW_NEWS_SPECIMEN, .items = glyphs, .index = i});
    }
    return TRUE;
}

void gw_worker_set_sample(GwWorker *worker, const char *text)
{
    g_free(g_atomic_pointer_exchange(&worker->new_sample, g_strdup(text)));
}

void gw_worker_draw_specimens(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){draw_specimens});
}

static void on_glimpse(GPtrArray *letters, double share, gpointer data)
{
    const Progress *progress = data;
    gw_worker_post(progress->worker,
                   (GwNews){GW_NEWS_GLIMPSE, .items = g_ptr_array_ref(letters),
                            .index = progress->index,
                            .progress = (progress->index + share) / GW_N_CHOICES});
}

static void post_candidate(GwWorker *worker, GwCandidate *candidate, guint index)
{
    gw_worker_post(worker, (GwNews){GW_NEWS_CANDIDATE, .candidate = gw_candidate_ref(candidate),
                                    .index = index});
}

static gboolean draw_candidates(GwWorker *worker, GwRequest *request, GError **error)
{
    GwGlyphSet *set = request->set;
    if (!gw_worker_import(worker, request, error) || !gw_worker_start_drawing(worker, error))
        return FALSE;
    g_ptr_array_set_size(worker->specimens, 0);
    gw_worker_post(worker, (GwNews){GW_NEWS_AUDITION, .set = gw_glyph_set_new_for_candidate(
                                                          set, request->candidate)});

    GwCandidate *parent = set->candidate;
    Progress progress = {worker, request};
    GwDiffusion diffusion = {worker->engine, worker->project, on_glimpse, &progress,
                             request->cancellable};
    for (GwBrief brief = request->candidate->brief; progress.index < GW_N_CHOICES;
         progress.index++, brief.seed++) {
        /* The parent stays on show, to be compared with the others. */
        g_autoptr(GwCandidate) candidate =
            parent != NULL && progress.index == 0
                ? gw_candidate_ref(parent)
                : gw_diffuse_key_letters(&diffusion, set, &brief, parent, error);
        if (candidate == NULL)
            return FALSE;
        post_candidate(worker, candidate, progress.index);
        g_ptr_array_add(worker->specimens, gw_glyph_set_new_for_candidate(set, candidate));
        if (!draw_specimens(worker, request, error))
            return FALSE;
    }
    return TRUE;
}

void gw_worker_draw_candidates(GwWorker *worker, GwGlyphSet *set, const GwBrief *brief)
{
    gw_worker_submit(
        worker, (GwRequest){draw_candidates, .set = set, .candidate = gw_candidate_new(brief, 0)});
}

static gboolean advise(GwWorker *worker, GwRequest *request, GError **error)
{
    const GwBrief *brief = &request->candidate->brief;
    if (g_cancellable_set_error_if_cancelled(request->cancellable, error) ||
        !open_engine(worker, error))
        return FALSE;
    GwAdvice *advice =
        gw_advise(worker->engine, brief->keywords, brief->avoided, request->cancellable, error);
    if (advice != NULL)
        gw_worker_post(worker, (GwNews){GW_NEWS_ADVICE, .advice = advice});
    return advice != NULL;
}

void gw_worker_advise(GwWorker *worker, const GwBrief *brief)
{
    gw_worker_submit(worker, (GwRequest){advise, .candidate = gw_candidate_new(brief, 0),
                                         .needs_no_project = TRUE});
}

static gboolean list_words(GwWorker *worker, GwRequest *request, GError **error)
{
    GPtrArray *words = gw_list_known_words(error);
    if (words != NULL)
        gw_worker_post(worker, (GwNews){GW_NEWS_WORDS, .items = words});
    return words != NULL;
}

void gw_worker_list_words(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){list_words, .needs_no_project = TRUE});
}
