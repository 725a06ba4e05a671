/* A dialog that shows variations of one glyph as they are drawn. It activates its parent's
 * win.choose-variation with the id of one, or with zero for the original, and win.vary for more. */
#pragma once

#include "worker.h"

#include <adwaita.h>

#define GW_TYPE_VARIATIONS (gw_variations_get_type())
G_DECLARE_FINAL_TYPE(GwVariations, gw_variations, GW, VARIATIONS, AdwWindow)

/* It is shown at once, with @glyph for comparison. */
GwVariations *gw_variations_new(GtkApplicationWindow *parent, GwGlyph *glyph);

gunichar gw_variations_get_character(GwVariations *self);

/* Empties the places for more. */
void gw_variations_begin(GwVariations *self);

/* Shows a glimpse or a candidate. */
void gw_variations_show_news(GwVariations *self, const GwNews *news);
