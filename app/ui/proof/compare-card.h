/* One glyph set in a comparison: the text in its font, and what made it. */
#pragma once

#include "trial.h"

#define GW_TYPE_COMPARE_CARD (gw_compare_card_get_type())
G_DECLARE_FINAL_TYPE(GwCompareCard, gw_compare_card, GW, COMPARE_CARD, GtkBox)

/* @listed is one of the desk's sets. */
GtkWidget *gw_compare_card_new(GwTrial *trial, const GwGlyphSet *listed);
