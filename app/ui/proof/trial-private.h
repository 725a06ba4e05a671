#pragma once

#include "trial.h"

struct _GwTrial {
    GObject parent_instance;
    GwDesk *desk;
    GwProofer *proofer;
    GwFontStyle style;
    char *default_text, *preedit;
    gint64 set_id;
    GwPair pair;
    guint order_source;

    /* Its sliders and pairs stand in for the set's until every step has been stored. */
    GwEdits *tried;
    guint n_storing;

    /* The step that is being made, if it has a name. With no pair, it moves the sliders. */
    const char *step_name;
    GwPair step_pair;
    GtkWidget *holder; /* on which a button or key is held, or nullptr */
    guint step_source;
};

/* Tells of a change to the edits, and orders a font that has it. */
void gw_trial_show_edits(GwTrial *self);

/* Forgets what has not been stored. */
void gw_trial_abandon_step(GwTrial *self);
