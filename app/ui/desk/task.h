/* A function of a widget's own, for gw_desk_run() to call on the worker thread. */
#pragma once

#include "document.h"
#include "engine.h"
#include "glyph-set.h"

/* What a task works with. All of it belongs to the worker. */
typedef struct {
    GwProject *project;
    const GwGlyphSet
        *set;         /* as gw_project_load_set() would give it now; nullptr if none is shown */
    GwEngine *engine; /* nullptr unless the task has an activity */
    GCancellable *cancellable;
    GwDocument *document; /* whose working copy the project is */
} GwWork;

typedef bool (*GwTaskFunc)(GwWork *work, gpointer data, GError **error);

typedef struct {
    GwTaskFunc run; /* on the worker thread */

    /* The rest is optional. These two are called on the main thread unless @owner has gone: the
     * first for each gw_work_report(), and the second at the end, after the desk has signalled what
     * changed. The window shows any @error, a cancel apart. */
    void (*report)(gpointer owner, gpointer item, gpointer data);
    void (*done)(gpointer owner, gpointer data, const GError *error);
    gpointer owner; /* a GObject, held weakly */

    gpointer data;
    GDestroyNotify free_data; /* on the main thread */

    /* Such as "Lock Glyph", translated. With it, all that the task writes is one undo step, and the
     * set is loaded again afterwards. Without it, the task must not change the set. */
    const char *undo_name;

    /* If it @merges, it joins the last undo step where that has the same name and @character. */
    bool merges;
    gunichar character;

    /* Such as "Drawing alternatives", translated. With it, the task gets the engine, and the window
     * shows its progress with a way to cancel. It runs between the batches of a drawing too. */
    const char *activity;
    bool needs_no_engine; /* in spite of its activity */
    GCancellable *cancellable;
} GwTask;

/* For a task that is running. The first hands @item to its report function, and then frees it. */
void gw_work_report(GwWork *work, gpointer item, GDestroyNotify free_item);
void gw_work_set_progress(GwWork *work, double fraction);

/* Shows a toast. It is a GwWarnFunc, whose data is the GwWork. */
void gw_work_tell(const char *message, gpointer work);
