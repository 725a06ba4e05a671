/* Names the characters of the proof that the font lacks, and offers to draw them. */
#pragma once

#include "trial.h"

#define GW_TYPE_MISSING_BAR (gw_missing_bar_get_type())
G_DECLARE_FINAL_TYPE(GwMissingBar, gw_missing_bar, GW, MISSING_BAR, GtkBox)

GtkWidget *gw_missing_bar_new(GwTrial *trial);
