/* DA-Font's content alignment and dual attention, as in models/train/dafont_attention.py.
 * A codebook is a map of [1, 10, 10, c]. */
#pragma once

#include "layers.h"

constexpr int GW_CODEBOOK_SIDE = 10;

/* [t, h, w, c], [k, h, w, c] and [k, h, w, c] to [t, h, w, c]. */
GwTensor *gw_content_alignment(GwModule module, GwTensor *content, GwTensor *reference_content,
                               GwTensor *styles);

/* The codebook, styled by @styles [k, h, w, c]. */
GwTensor *gw_component_attention(GwModule module, GwTensor *codebook, GwTensor *styles);

/* @content [t, h, w, c] to the same shape. */
GwTensor *gw_relation_attention(GwModule module, GwTensor *content, GwTensor *codebook,
                                GwTensor *styled_codes);
