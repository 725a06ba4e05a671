/* Offers, below a GtkText that is its parent, the known words that complete what is typed.
 * Choosing one puts it into the text and emits "chosen". The text keeps the keyboard. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_SUGGESTIONS (gw_suggestions_get_type())
G_DECLARE_FINAL_TYPE(GwSuggestions, gw_suggestions, GW, SUGGESTIONS, GtkPopover)

/* It goes when @text does. */
GwSuggestions *gw_suggestions_new(GtkText *text);

/* An array of folded words, the best first. */
void gw_suggestions_set_words(GwSuggestions *self, GPtrArray *words);
