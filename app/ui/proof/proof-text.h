/* A text view whose only font is a proofer's. Letters that the font lacks show as marked boxes.
 *
 * Signals:
 *   paint (GtkSnapshot *)   over the text, in the coordinates of its buffer
 *   picked (guint)          the letter of this character was clicked, or selected by itself */
#pragma once

#include "proofer.h"

#include <gtk/gtk.h>

#define GW_TYPE_PROOF_TEXT (gw_proof_text_get_type())
G_DECLARE_FINAL_TYPE(GwProofText, gw_proof_text, GW, PROOF_TEXT, GtkTextView)

void gw_proof_text_follow(GwProofText *self, GwProofer *proofer);

/* In pixels an em: one of those that proof.css has a class for. */
void gw_proof_text_set_size(GwProofText *self, int size);
int gw_proof_text_get_size(GwProofText *self);

/* The character of the letter that starts at @iter, with its accents if they compose. */
gunichar gw_proof_text_get_letter(const GtkTextIter *iter);

/* Whether @iter is at a mark, or another part of the letter before it. */
bool gw_proof_text_is_within_letter(const GtkTextIter *iter);

/* Visits each letter in view, and some beside them. */
typedef void (*GwLetterFunc)(const GtkTextIter *start, const char *letter, gpointer data);
void gw_proof_text_visit_shown(GwProofText *self, GwLetterFunc visit, gpointer data);

/* Where the letter at @start lies, in the coordinates of the buffer. */
graphene_rect_t gw_proof_text_locate(GwProofText *self, const GtkTextIter *start);
