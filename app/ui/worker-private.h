#pragma once

#include "engine.h"
#include "worker.h"

struct GwWorker {
    GwListener listener; /* NULL once the worker is freed */
    gpointer data;
    guint requests;
    GThreadPool *thread;
    GAsyncQueue *errands;      /* those of its requests that may go ahead, until they have */
    GCancellable *cancellable; /* for new requests */
    char *new_sample;          /* handed to the thread by atomic exchange */

    /* Only the thread touches these. */
    GwProject *project;
    GwEngine *engine;
    GPtrArray *specimens; /* a GwGlyphSet for each candidate on show */
    char *sample;         /* the text that they are set in */
};

typedef struct GwRequest GwRequest;

/* Owns its members, whose meaning is up to its handler. */
struct GwRequest {
    gboolean (*handler)(GwWorker *worker, GwRequest *request, GError **error);
    GSList *files;
    gpointer job;
    GPtrArray *sources;
    GwGlyphSet *set;
    GwCandidate *candidate;
    char *text;
    gint64 id, other_id;
    guint number;
    gboolean is_reviewed; /* the designer has already accepted its sources */
    gboolean needs_no_project;
    gboolean is_errand; /* which need not wait for the end of a drawing */
    GCancellable *cancellable;
};

void gw_worker_submit(GwWorker *worker, GwRequest request);

/* The rest belongs to the thread. */

/* Call it outside any transaction. Each errand still ends in its turn. */
void gw_worker_run_errands(GwWorker *worker);

/* Takes the members of @news. */
void gw_worker_post(GwWorker *worker, GwNews news);
void gw_worker_post_notice(const char *message, gpointer worker);
void gw_worker_post_problem(const GError *error, gpointer worker);

/* worker-files.c: @newest may be NULL, and an @id of zero shows no set. */
gboolean gw_worker_post_sets(GwWorker *worker, gint64 *newest, GError **error);
gboolean gw_worker_post_set(GwWorker *worker, gint64 id, GError **error);

/* Shows the glyphs as the project has them, with its variations in place, and those composed. */
gboolean gw_worker_post_glyphs(GwWorker *worker, gint64 id, GError **error);

gboolean gw_worker_post_edits(GwWorker *worker, gint64 id, GError **error);
gboolean gw_worker_start_drawing(GwWorker *worker, GError **error);

/* worker-sources.c: imports the set of @request. Sources that are rejected wait no longer. */
gboolean gw_worker_import(GwWorker *worker, GwRequest *request, GError **error);
void gw_worker_post_waiting(GwWorker *worker);
