/* One candidate: its key letters while they are denoised, then the designer's text. */
#pragma once

#include "candidate.h"

#include <gtk/gtk.h>

#define GW_TYPE_CANDIDATE_ROW (gw_candidate_row_get_type())
G_DECLARE_FINAL_TYPE(GwCandidateRow, gw_candidate_row, GW, CANDIDATE_ROW, GtkListBoxRow)

/* Its buttons activate win.pick and win.more-like with @index. */
GwCandidateRow *gw_candidate_row_new(guint index);

/* A narrow one has its buttons below its letters. */
void gw_candidate_row_set_narrow(GwCandidateRow *self, bool is_narrow);

void gw_candidate_row_show_glimpse(GwCandidateRow *self, const GPtrArray *letters);

/* From then on it can be picked. nullptr until then. */
void gw_candidate_row_set_candidate(GwCandidateRow *self, GwCandidate *candidate);
GwCandidate *gw_candidate_row_get_candidate(GwCandidateRow *self);

/* Sets @text in those @glyphs, or with nullptr in the ones that it was last given. */
void gw_candidate_row_show_text(GwCandidateRow *self, const char *text, GPtrArray *glyphs);
