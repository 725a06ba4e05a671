/* What a glyph set still needs from the model. */
#pragma once

#include "glyph-set.h"

/* A new array of the gunichar that must be drawn for @set: those that it asks for and lacks, with
 * bases and marks in place of all that can be composed. Its key letters are among them, as drawing
 * those again gives the whole font one finish. */
GArray *gw_list_missing(const GwGlyphSet *set);

/* How many glyphs the font of @set will have, the composed ones included. */
guint gw_count_finished(const GwGlyphSet *set);

/* A new array of the gunichar that @set asks for, and that neither its glyphs nor those @drawn
 * since are or can be composed into. */
GArray *gw_list_left_out(const GwGlyphSet *set, const GPtrArray *drawn);
