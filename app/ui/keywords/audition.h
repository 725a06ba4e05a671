/* The candidates on show, one above the other, set in the designer's own text. */
#pragma once

#include "worker.h"

#include <gtk/gtk.h>

#define GW_TYPE_AUDITION (gw_audition_get_type())
G_DECLARE_FINAL_TYPE(GwAudition, gw_audition, GW, AUDITION, GtkBox)

/* Shares what the designer types with other entries. */
void gw_audition_set_buffer(GwAudition *self, GtkEntryBuffer *buffer);

void gw_audition_set_narrow(GwAudition *self, bool is_narrow);

/* The start of that text, or a stand-in for none, as a new string. */
char *gw_audition_dup_sample(GwAudition *self);

/* Takes @references, a set with the sources and glyphs that the candidates will be drawn around,
 * and makes empty rows for them. nullptr leaves no rows. */
void gw_audition_begin(GwAudition *self, GwGlyphSet *references);

/* nullptr until candidates have been asked for. */
const GwGlyphSet *gw_audition_get_references(GwAudition *self);

/* Shows a glimpse, candidate or specimen. */
void gw_audition_show_news(GwAudition *self, const GwNews *news);

/* Removes the rows that got no candidate. */
void gw_audition_end(GwAudition *self);

/* nullptr unless it has been drawn. */
GwCandidate *gw_audition_get_candidate(GwAudition *self, guint index);
