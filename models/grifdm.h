/* GRIF-DM's U-Net, which finds the clean letters in the k noisy ones of a font. sampler.h runs it.
 * Fields go in and come out raised by one, so that paper is zero like the convolutions' padding. */
#pragma once

#include "layers.h"

constexpr int GW_GRIFDM_SIDE = 128;
/* Channels of BERT's states, and of all else that conditions it. */
constexpr int GW_GRIFDM_CONTEXT = 128;
constexpr int GW_GRIFDM_TIME_CODE = 32;

typedef struct {
    GwTensor *noisy;      /* [k, SIDE, SIDE, 1] */
    GwTensor *time_codes; /* [k, 1, 1, TIME_CODE] */
    GwTensor *skeletons;  /* [k, SIDE, SIDE, 1], of the set-up stage */
    GwTensor *states;     /* [1, 1, tokens, CONTEXT], of the set-up stage */
    GwSpan text;          /* the states that a run heeds */
    GwTensor *clean;      /* the result, shaped as @noisy */
} GwGrifDm;

/* Adds the network to @graph, with room for the states of this many @tokens. @model must stay where
 * it is while the graph is in use. */
bool gw_grifdm_init(GwGrifDm *model, GwGraph *graph, GwWeights *weights, int letters, int tokens,
                    GError **error);

/* How the network is told a letter's diffusion step. */
void gw_grifdm_time_code(int time, float code[GW_GRIFDM_TIME_CODE]);
