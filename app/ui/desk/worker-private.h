#pragma once

#include "worker.h"

typedef struct GwRequest GwRequest;
typedef struct GwJob GwJob;

struct GwWorker {
    GThreadPool *thread;

    /* Only the main thread touches these. */
    GwListener listener; /* nullptr once the worker is freed */
    gpointer data;
    guint unanswered;
    guint projects_heard; /* how many it knows to have been opened */

    /* Both do, under the lock. */
    GMutex lock;
    GQueue waiting; /* GwRequest */
    GQueue running; /* the same; an errand comes before the drawing that it interrupts */
    char *new_sample;
    GArray *wishes;

    /* Only the thread touches these. */
    GwDocument *document;
    GwProject *project; /* the document's */
    guint projects_opened;
    GwEngine *engine;
    bool has_engine_failed;
    char *chosen_device;  /* the setting that the engine was opened with */
    const char *activity; /* that of the innermost request that has one */
    GwLabour labour;
    GwGlyphSet *shown;
    GPtrArray *edited;    /* its glyphs, as last posted */
    gint64 next_refresh;  /* monotonic time before which a drawing need not post them */
    GPtrArray *specimens; /* a GwGlyphSet for each candidate on show */
    char *sample;         /* the text that they are set in */
    gint64 merged_set;    /* what the last undo step edited, if another may join it */
    gunichar merged_character;
};

/* Owns its members. The meaning of the first group is up to its handler. */
struct GwRequest {
    bool (*handler)(GwWorker *worker, GwRequest *request, GError **error);
    GSList *files;
    GPtrArray *sources;
    GwGlyphSet *set;
    GwCandidate *candidate;
    GwJob *job;
    char *text;
    gint64 id;
    guint number;
    bool is_reviewed; /* the designer has already accepted its sources */
    bool discards;

    char *activity;  /* to be shown while it runs */
    char *undo_name; /* of the step that it makes */
    bool merges;     /* it may join the last step instead */
    GwLabour labour;
    bool is_errand;        /* it need not wait for the end of a drawing */
    bool needs_no_project; /* or it may change the project for another */
    bool moves_in_history;
    bool is_undo;
    bool is_for_project; /* its ids mean nothing once another is open */
    bool resists_cancel;

    /* Set by gw_worker_submit(). */
    guint project;
    GCancellable *cancellable;
};

void gw_worker_submit(GwWorker *worker, GwRequest request);

/* The rest belongs to the thread. */

/* Call it from a drawing, outside any transaction. */
void gw_worker_run_errands(GwWorker *worker);

/* Takes the members of @news. */
void gw_worker_post(GwWorker *worker, GwNews news);
void gw_worker_post_notice(const char *message, gpointer worker);
void gw_worker_post_problem(const GError *error, gpointer worker);
void gw_worker_post_progress(GwWorker *worker, double progress);

/* worker-view.c: shows the set @id, or if there is none such the newest. */
bool gw_worker_post_set(GwWorker *worker, gint64 id, bool is_edit, GError **error);

/* The same for the set on show. The second is for a drawing, and skips a turn if it is costly. */
bool gw_worker_refresh(GwWorker *worker, bool is_edit, GError **error);
void gw_worker_refresh_soon(GwWorker *worker);
void gw_worker_forget_set(GwWorker *worker);
void gw_worker_post_state(GwWorker *worker);

/* A set as the project now has it, which is quick for the one on show. */
GwGlyphSet *gw_worker_load_set(GwWorker *worker, gint64 id, GError **error);

/* worker-drawing.c: the second also tells which device it is. */
bool gw_worker_open_engine(GwWorker *worker, GError **error);
bool gw_worker_start_drawing(GwWorker *worker, GError **error);

/* worker-sources.c: imports the set of @request. Sources that are rejected wait no longer. */
bool gw_worker_import(GwWorker *worker, GwRequest *request, GError **error);

/* worker-tasks.c: takes @job, and tells its owner how it ended. */
void gw_job_finish(GwJob *job, const GError *error);
