/* The worker's requests about keywords and the candidates that are drawn from them. */
#include "worker-private.h"

#include "complete.h"
#include "compose.h"
#include "diffuse.h"

#include <glib/gi18n.h>

typedef struct {
    GwWorker *worker;
    guint index; /* of the candidate being drawn */
} Progress;

static void take_new_sample(GwWorker *worker)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    if (worker->new_sample != nullptr) {
        g_free(worker->sample);
        worker->sample = g_steal_pointer(&worker->new_sample);
    }
}

static bool draw_specimens(GwWorker *worker, GwRequest *request, GError **error)
{
    take_new_sample(worker);
    for (guint i = 0; i < worker->specimens->len; i++) {
        GwGlyphSet *set = worker->specimens->pdata[i];
        if (!gw_worker_open_engine(worker, error) ||
            !gw_complete_specimen(worker->engine, set, worker->sample, request->cancellable, error))
            return false;
        GPtrArray *glyphs = gw_compose_copy(set->glyphs, worker->sample);
        gw_worker_post(worker, (GwNews){GW_NEWS_SPECIMEN, .items = glyphs, .index = i});
    }
    return true;
}

void gw_worker_set_sample(GwWorker *worker, const char *text)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    g_free(worker->new_sample);
    worker->new_sample = g_strdup(text);
}

void gw_worker_draw_specimens(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){draw_specimens});
}

static void on_glimpse(GPtrArray *letters, double share, gpointer data)
{
    const Progress *progress = data;
    gw_worker_post(progress->worker, (GwNews){GW_NEWS_GLIMPSE, .items = g_ptr_array_ref(letters),
                                              .index = progress->index});
    gw_worker_post_progress(progress->worker, (progress->index + share) / GW_N_CHOICES);
}

static void post_candidate(GwWorker *worker, GwCandidate *candidate, guint index)
{
    gw_worker_post(worker, (GwNews){GW_NEWS_CANDIDATE, .candidate = gw_candidate_ref(candidate),
                                    .index = index});
}

static bool draw_candidates(GwWorker *worker, GwRequest *request, GError **error)
{
    GwGlyphSet *set = request->set;
    if (!gw_worker_import(worker, request, error) || !gw_worker_start_drawing(worker, error))
        return false;
    g_ptr_array_set_size(worker->specimens, 0);
    gw_worker_post(worker, (GwNews){GW_NEWS_AUDITION, .set = gw_glyph_set_new_for_candidate(
                                                          set, request->candidate)});

    GwCandidate *parent = set->candidate;
    Progress progress = {worker};
    GwDiffusion diffusion = {worker->engine, worker->project, on_glimpse, &progress,
                             request->cancellable};
    for (GwBrief brief = request->candidate->brief; progress.index < GW_N_CHOICES;
         progress.index++, brief.seed++) {
        /* The parent stays on show, to be compared with the others. */
        g_autoptr(GwCandidate) candidate =
            parent != nullptr && progress.index == 0
                ? gw_candidate_ref(parent)
                : gw_diffuse_key_letters(&diffusion, set, &brief, parent, error);
        if (candidate == nullptr)
            return false;
        post_candidate(worker, candidate, progress.index);
        g_ptr_array_add(worker->specimens, gw_glyph_set_new_for_candidate(set, candidate));
        gw_worker_post_state(worker);
        if (!draw_specimens(worker, request, error))
            return false;
        gw_worker_run_errands(worker);
    }
    return true;
}

void gw_worker_draw_candidates(GwWorker *worker, GwGlyphSet *set, const GwBrief *brief)
{
    gw_worker_submit(worker, (GwRequest){draw_candidates, .set = set,
                                         .candidate = gw_candidate_new(brief, 0),
                                         .activity = g_strdup(_("Drawing candidates")),
                                         .labour = GW_LABOUR_CANDIDATES});
}

static bool advise(GwWorker *worker, GwRequest *request, GError **error)
{
    const GwBrief *brief = &request->candidate->brief;
    if (g_cancellable_set_error_if_cancelled(request->cancellable, error) ||
        !gw_worker_open_engine(worker, error))
        return false;
    GwAdvice *advice =
        gw_advise(worker->engine, brief->keywords, brief->avoided, request->cancellable, error);
    if (advice != nullptr)
        gw_worker_post(worker, (GwNews){GW_NEWS_ADVICE, .advice = advice});
    return advice != nullptr;
}

void gw_worker_advise(GwWorker *worker, const GwBrief *brief)
{
    gw_worker_submit(worker, (GwRequest){advise, .candidate = gw_candidate_new(brief, 0),
                                         .needs_no_project = true});
}

static bool list_words(GwWorker *worker, GwRequest *, GError **error)
{
    GPtrArray *words = gw_list_known_words(error);
    if (words != nullptr)
        gw_worker_post(worker, (GwNews){GW_NEWS_WORDS, .items = words});
    return words != nullptr;
}

void gw_worker_list_words(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){list_words, .needs_no_project = true});
}
