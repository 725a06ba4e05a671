/* Says which characters traced letters are likely to be, by matching them against the skeleton
 * fonts. One thread at a time. */
#pragma once

#include "skeleton.h"

constexpr int GW_N_GUESSES = 4;

typedef struct {
    gunichar characters[GW_N_GUESSES]; /* the likeliest first */
    float confidence;                  /* from 0 to 1: how likely the first is to be right */
} GwGuess;

typedef struct GwRecogniser GwRecogniser;

/* Costs nothing until it is used. @skeletons must outlive it. */
GwRecogniser *gw_recogniser_new(GwSkeletons *skeletons);
void gw_recogniser_free(GwRecogniser *recogniser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRecogniser, gw_recogniser_free)

/* Fills one of @guesses for each of @row, an array of outlines that are not empty and stand in a
 * level row, in any units. A row may be one letter, but only among others can c be told from C.
 * Fails only when a skeleton font is missing or damaged. */
bool gw_recognise_row(GwRecogniser *recogniser, const GPtrArray *row, GwGuess *guesses,
                      GError **error);
