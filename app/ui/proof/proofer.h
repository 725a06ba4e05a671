/* Makes fonts for proofs on another thread, one at a time. Of the orders that wait meanwhile, only
 * the newest is kept.
 *
 * Signals:
 *   changed ()         it has another font, or none
 *   failed (char *)    once, until a font has been made again */
#pragma once

#include "proof-font.h"

#define GW_TYPE_PROOFER (gw_proofer_get_type())
G_DECLARE_FINAL_TYPE(GwProofer, gw_proofer, GW, PROOFER, GObject)

GwProofer *gw_proofer_new();

/* Takes the set and strings of @order. */
void gw_proofer_order(GwProofer *self, GwProofOrder order);

/* Drops the font, and every order so far. */
void gw_proofer_clear(GwProofer *self);

/* nullptr until one is ready. */
GwProofFont *gw_proofer_get_font(GwProofer *self);
