/* The kerning of the trial's pair as a number, and the list of the pairs that were adjusted.
 *
 * Signals:
 *   pair-activated (guint, guint)   in that list */
#pragma once

#include "trial.h"

#define GW_TYPE_KERN_BAR (gw_kern_bar_get_type())
G_DECLARE_FINAL_TYPE(GwKernBar, gw_kern_bar, GW, KERN_BAR, GtkBox)

GtkWidget *gw_kern_bar_new(GwTrial *trial);
