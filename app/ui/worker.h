/* Does everything that could block, one request at a time, on a thread of its own.
 * Call it from the main thread; its listener is called there too. */
#pragma once

#include "glyph-set.h"

#include <gio/gio.h>

typedef enum {
    GW_NEWS_PROJECT, /* text: the path of the project now open */
    GW_NEWS_SETS,    /* items: the project's GwGlyphSet, the newest first, without contents */
    GW_NEWS_SET,     /* set: the one to show, or NULL for none */
    GW_NEWS_DEVICE,  /* text: what is drawing */
    GW_NEWS_GLYPHS,  /* items: more GwGlyph of the set shown; progress */
    GW_NEWS_SOURCES, /* items: the GwSource read from files */
    GW_NEWS_NOTICE,  /* text */
    GW_NEWS_PROBLEM, /* text */
    GW_NEWS_REQUEST_DONE,
} GwNewsKind;

/* The listener may steal the members. */
typedef struct {
    GwNewsKind kind;
    char *text;
    GPtrArray *items;
    GwGlyphSet *set;
    double progress;
} GwNews;

typedef void (*GwListener)(GwNews *news, gpointer data);

typedef struct GwWorker GwWorker;

GwWorker *gw_worker_new(GwListener listener, gpointer data);

/* Cancels drawing, and waits for what has to be written. No more news arrives. */
void gw_worker_free(GwWorker *worker);

/* Stops the reading and drawing that has been requested so far. */
void gw_worker_cancel(GwWorker *worker);

/* Each request ends with GW_NEWS_REQUEST_DONE. */

/* Each opens a project and shows its newest set. */
void gw_worker_open(GwWorker *worker, GFile *file);
void gw_worker_open_sketchbook(GwWorker *worker);
void gw_worker_open_last(GwWorker *worker);

void gw_worker_show(GwWorker *worker, gint64 id);
void gw_worker_read(GwWorker *worker, const GSList *files);

/* Takes @set, which has sources and no glyphs. Does nothing more if all of its sources from
 * @first_new on are rejected. */
void gw_worker_generate(GwWorker *worker, GwGlyphSet *set, guint first_new);
void gw_worker_rename(GwWorker *worker, gint64 id, const char *family);
void gw_worker_export(GwWorker *worker, gint64 id, GFile *file);
void gw_worker_save_copy(GwWorker *worker, GFile *file);
