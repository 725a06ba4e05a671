/* Alternatives for the easel's glyph. They are drawn only when asked for, and a row at a time, so
 * that edits get in between. Leaving the glyph stops the drawing, and keeps what there is. */
#pragma once

#include "easel.h"

#define GW_TYPE_CHOICES (gw_choices_get_type())
G_DECLARE_FINAL_TYPE(GwChoices, gw_choices, GW, CHOICES, GtkBox)

/* Called once. */
void gw_choices_attach(GwChoices *self, GwEasel *easel);
