/* What the proofs of one desk share: their text, their font, the pair that is being kerned, and
 * edits that show at once but are stored only when their gesture ends, as one undo step.
 *
 * Signals:
 *   text-changed ()
 *   changed ()        the sliders, the pair or its value
 *   kerned ()         the designer is adjusting a pair */
#pragma once

#include "desk.h"
#include "proofer.h"

/* In characters. All of it is laid out at several sizes for each step of a slider. */
constexpr int GW_MAX_PROOF_LENGTH = 2000;

/* Both are zero for none. */
typedef struct {
    gunichar first, second;
} GwPair;

#define GW_TYPE_TRIAL (gw_trial_get_type())
G_DECLARE_FINAL_TYPE(GwTrial, gw_trial, GW, TRIAL, GObject)

/* A new reference to the one trial of @desk. */
GwTrial *gw_trial_for_desk(GwDesk *desk);
GwDesk *gw_trial_get_desk(GwTrial *self);

/* It follows the set on show, the text and the edits. */
GwProofer *gw_trial_get_proofer(GwTrial *self);
void gw_trial_set_style(GwTrial *self, GwFontStyle style);

/* The desk's sample or, while that is empty, a line that suits the font. */
const char *gw_trial_get_text(GwTrial *self);

/* What an input method is composing, which the font must have too. */
void gw_trial_set_preedit(GwTrial *self, const char *preedit);

/* Those of the set on show, with what is being tried; nullptr if there is no set. */
const GwEdits *gw_trial_get_edits(GwTrial *self);

/* @undo_name is translated, and is not copied. */
void gw_trial_adjust(GwTrial *self, const GwAdjustment *adjustment, const char *undo_name);

GwPair gw_trial_get_pair(GwTrial *self);
void gw_trial_choose_pair(GwTrial *self, GwPair pair);

/* Whether the font has both characters of the chosen pair. */
bool gw_trial_can_kern(GwTrial *self);

/* In the units of the exported font, like all the values that the designer sees. */
int gw_trial_get_kerning(GwTrial *self, GwPair pair);
int gw_trial_get_kerning_limit(GwTrial *self);

/* For the chosen pair, if it can be kerned. */
void gw_trial_kern(GwTrial *self, int value);
void gw_trial_reset_pair(GwTrial *self, GwPair pair);

/* All that is tried while a button or key is held on @widget becomes one step. */
void gw_trial_watch_gestures(GwTrial *self, GtkWidget *widget);
bool gw_trial_is_in_gesture(GwTrial *self);

/* Stores what has been tried, without waiting for a gesture to end. */
void gw_trial_end_step(GwTrial *self);
