/* Does everything that could block, one request at a time, on a thread of its own.
 * Call it from the main thread; its listener is called there too. */
#pragma once

#include "advice.h"
#include "import.h"
#include "task.h"

#include <gio/gio.h>

/* How many candidates, or variations, are drawn at a time. */
#define GW_N_CHOICES 6

/* A source that was dropped, pasted or picked. */
typedef struct {
    GwSource *source;
    GwReview *review; /* NULL if there is nothing to ask about it */
    int preview_side; /* that was asked for */
} GwArrival;

typedef enum {
    GW_NEWS_PROJECT,   /* text: the path of the project now open */
    GW_NEWS_SETS,      /* items: the project's GwGlyphSet, the newest first, without contents */
    GW_NEWS_SET,       /* set: the one to show, or NULL for none */
    GW_NEWS_DEVICE,    /* text: what is drawing */
    GW_NEWS_GLYPHS,    /* items: more GwGlyph of the set shown; progress */
    GW_NEWS_ARRIVALS,  /* items: GwArrival; index */
    GW_NEWS_WAITING,   /* items: the names of the sources that no set has taken */
    GW_NEWS_BRIEF,     /* candidate: the last that was drawn, if no set was made since */
    GW_NEWS_AUDITION,  /* set: the references of the candidates that follow */
    GW_NEWS_GLIMPSE,   /* index; items: the GwGlyph that are being denoised; progress */
    GW_NEWS_CANDIDATE, /* index; candidate: a finished one, or a variation */
    GW_NEWS_SPECIMEN,  /* index; items: every GwGlyph that the candidate has so far */
    GW_NEWS_TERMS,     /* set: one with all three credits; items: notices about its fonts */
    GW_NEWS_PROGRESS,  /* progress */
    GW_NEWS_WORDS,     /* items: the known words */
    GW_NEWS_ADVICE,    /* advice */
    GW_NEWS_NOTICE,    /* text */
    GW_NEWS_PROBLEM,   /* text */
    GW_NEWS_REQUEST_DONE,
} GwNewsKind;

/* The listener may steal the members. */
typedef struct {
    GwNewsKind kind;
    char *text;
    GPtrArray *items;
    GwGlyphSet *set;
    GwCandidate *candidate;
    GwAdvice *advice;
    guint index;
    double progress;
} GwNews;

typedef void (*GwListener)(GwNews *news, gpointer data);

typedef struct GwWorker GwWorker;

GwWorker *gw_worker_new(GwListener listener, gpointer data);

/* Cancels drawing, and waits for what has to be written. No more news arrives. */
void gw_worker_free(GwWorker *worker);

/* Stops the reading and drawing that has been requested so far. */
void gw_worker_cancel(GwWorker *worker);

/* The text that candidates are set in, from the next one on. This is no request. */
void gw_worker_set_sample(GwWorker *worker, const char *text);

guint gw_worker_count_requests(GwWorker *worker);
void gw_worker_run(GwWorker *worker, gint64 id, const GwTask *task);

/* Each request ends with GW_NEWS_REQUEST_DONE. */

/* Each opens a project and shows its newest set. */
void gw_worker_open(GwWorker *worker, GFile *file);
void gw_worker_open_sketchbook(GwWorker *worker);
void gw_worker_open_last(GwWorker *worker);

void gw_worker_show(GwWorker *worker, gint64 id);
void gw_worker_rename(GwWorker *worker, gint64 id, const char *family);
void gw_worker_save_copy(GwWorker *worker, GFile *file);

/* Each keeps its sources in the project, and then tells of their arrival. Neither these nor the
 * next two wait for a font to be finished. */
void gw_worker_read(GwWorker *worker, const GSList *files);
void gw_worker_receive(GwWorker *worker, const char *name, GBytes *bytes);

/* As in sources.h. */
void gw_worker_keep(GwWorker *worker, const GPtrArray *sources, gboolean is_accepted);
void gw_worker_discard(GwWorker *worker, const GPtrArray *sources);

/* The sources that wait arrive once more; or those of a set do, with a review for every picture. */
void gw_worker_resume(GwWorker *worker);
void gw_worker_review_again(GwWorker *worker, const GPtrArray *sources);

void gw_worker_tell_terms(GwWorker *worker, gint64 id);

/* Stores the designer, copyright and licence of @set. */
void gw_worker_credit(GwWorker *worker, const GwGlyphSet *set);

/* @path and @styles are as in publish.h. */
void gw_worker_export(GwWorker *worker, gint64 id, const char *path, guint styles);

/* Takes @set, which has sources or a candidate, and no glyphs. Does nothing more if all of its
 * sources from @first_new on are rejected. It gets the variations of the set @earlier, unless zero.
 */
void gw_worker_generate(GwWorker *worker, GwGlyphSet *set, guint first_new, gint64 earlier);

/* Takes @set likewise, and draws with seeds from that of @brief on. If @set has a candidate, that
 * comes first and the others are more like it. */
void gw_worker_draw_candidates(GwWorker *worker, GwGlyphSet *set, const GwBrief *brief);

/* Draws what the last candidates lack of the sample. */
void gw_worker_draw_specimens(GwWorker *worker);

/* These need no project. */
void gw_worker_advise(GwWorker *worker, const GwBrief *brief);
void gw_worker_list_words(GwWorker *worker);

/* Answers with one arrival, which has @text, under @index. */
void gw_worker_find_letters(GwWorker *worker, const GwSource *picture, const char *text,
                            int preview_side, guint index);
