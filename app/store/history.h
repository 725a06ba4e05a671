/* Undo and redo, for every table of a working copy. A step is whatever is committed between
 * gw_history_begin() and gw_history_end(), in any number of transactions, and is stored by those
 * same transactions. In any other project, steps are not kept. One thread, as in project.h. */
#pragma once

#include "project.h"

/* What an undo or redo did. */
typedef struct {
    char *name;
    gint64 set;         /* the glyph set that it touched, which may now be gone; or zero */
    bool is_whole;      /* that set came or went */
    GArray *characters; /* the gunichar of that set whose glyphs or edits it touched, sorted */
} GwStep;

void gw_step_free(GwStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwStep, gw_step_free)

/* Begins the step @name, which is translated: "Lock Glyph". One that changes nothing is not kept.
 * A step that is begun inside another, such as an edit between the batches of a drawing, is a
 * later step of its own, and the outer one goes on when it ends. With no @name, what is written
 * belongs to no step and is not undone. */
void gw_history_begin(GwProject *project, const char *name);

/* The same, but joins the step to undo if that has this name and is not what was last saved, so
 * that a run of nudges is undone at once. */
void gw_history_rejoin(GwProject *project, const char *name);

/* Begins more of the step that last asked for characters of @set, so that the glyphs of a resumed
 * drawing are undone with it. If there is no such step, they belong to none. As with a new step,
 * what was undone before can then be redone no more. */
void gw_history_resume(GwProject *project, gint64 set);

/* Ends what any of those began. */
void gw_history_end(GwProject *project);

/* The name of the step that would be undone or redone, to be freed; or nullptr if there is none. */
char *gw_history_dup_undo_name(GwProject *project);
char *gw_history_dup_redo_name(GwProject *project);

/* Whether the step to undo has yet to end. Cancel that drawing, and undo once it has stopped. */
bool gw_history_is_busy(GwProject *project);

/* Each is one transaction. With nothing to do, or while busy, they give nullptr and no error. */
GwStep *gw_history_undo(GwProject *project, GError **error);
GwStep *gw_history_redo(GwProject *project, GError **error);
