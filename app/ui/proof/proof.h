/* Shows glyphs side by side, as large as its height and width allow. */
#pragma once

#include "glyph.h"

#include <gtk/gtk.h>

#define GW_TYPE_PROOF (gw_proof_get_type())
G_DECLARE_FINAL_TYPE(GwProof, gw_proof, GW, PROOF, GtkDrawingArea)

/* nullptr shows none. */
void gw_proof_set_glyphs(GwProof *self, const GPtrArray *glyphs);

/* From 0 at the left to 1 at the right. It is centred at first. */
void gw_proof_set_alignment(GwProof *self, double alignment);

/* Fills @glyph in the text colour of @widget, with its origin at @origin. */
void gw_paint_glyph(GtkWidget *widget, cairo_t *cr, const GwGlyph *glyph, GwPoint origin,
                    double scale);
