/* What the files behind working-copy.h and history.h share. */
#pragma once

#include "history.h"
#include "project-private.h"
#include "working-copy.h"

/* A step that has begun and not ended. */
typedef struct {
    char *name;     /* nullptr if what is written belongs to no step */
    gint64 id;      /* zero until it has changed something */
    bool ends_redo; /* its next commit forgets the steps that are undone */
} GwOpenStep;

/* The first members are those of working-copy.sql. They hold even if a full disk kept them from
 * being stored. */
struct GwWorkingCopy {
    char *original;
    GwStamp stamp;
    gint64 saved_step;
    bool is_altered;

    GArray *open_steps;       /* GwOpenStep, the innermost last */
    sqlite3_session *session; /* during a transaction */
    bool wrote_lasting;       /* that has written to a table outside the history */
};

void gw_working_copy_free(GwWorkingCopy *copy);

/* history.c: gw_project_begin() and gw_project_end() call these three for a working copy. */
bool gw_history_watch(GwProject *project, GError **error);
bool gw_history_commit(GwProject *project, GError **error);
void gw_history_unwatch(GwProject *project);

/* What was changed since gw_history_watch(), which is then over. */
GBytes *gw_history_take_changes(GwProject *project, GError **error);
bool gw_history_add_changes(GwProject *project, gint64 step, GBytes *changes, GError **error);

/* The id of the step to undo or to redo, or zero. */
gint64 gw_history_get_last_step(GwProject *project);
gint64 gw_history_get_next_step(GwProject *project);

void gw_open_step_clear(gpointer step);

/* step.c: what @changes touch. @drawing, unless nullptr, is set as in working-copy.sql. */
GwStep *gw_step_new(GwProject *project, GBytes *changes, gint64 *drawing);

/* snapshot.c: fails unless every page is sound, and every table is as schema.sql has it. */
bool gw_project_verify(GwProject *project, GError **error);
