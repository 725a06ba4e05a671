/* Ties a GwProofText to a trial. Each tie lasts as long as the view. */
#pragma once

#include "proof-text.h"
#include "trial.h"

typedef enum {
    GW_PART_WHOLE,
    GW_PART_FIRST_LINE,
    GW_PART_PARAGRAPH, /* the text run on and repeated, which cannot be edited */
} GwTextPart;

/* @view shows and edits a @part of the trial's text, and its letters select their glyphs. */
void gw_proof_text_edit(GwProofText *view, GwTrial *trial, GwTextPart part);

/* The caret of @view chooses the trial's pair, which keys and a handle adjust. The handle shows
 * while the view has the focus, or always if it @keeps_handle. */
void gw_proof_text_kern(GwProofText *view, GwTrial *trial, bool keeps_handle);

/* Puts the caret within the first such pair, if there is one. */
bool gw_proof_text_find_pair(GwProofText *view, GwPair pair);
