/* The impressions that GRIF-DM was trained on, and the words known to name them.
 * It needs no device, any number of threads may share one, and it owns all its strings. */
#pragma once

#include "bert.h"

#define GW_IMPRESSIONS_WEIGHTS "impressions.safetensors"

typedef struct GwImpressions GwImpressions;

typedef struct {
    const char *impression;
    float cosine;
} GwLikeness;

/* Fails with GW_WEIGHTS_ERROR. */
GwImpressions *gw_impressions_open(const char *path, GError **error);
void gw_impressions_free(GwImpressions *impressions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwImpressions, gw_impressions_free)

/* Every known word, null-terminated. */
const char *const *gw_impressions_get_words(const GwImpressions *impressions);

/* The impression that exactly @word names, or nullptr. */
const char *gw_impressions_lookup(const GwImpressions *impressions, const char *word);

/* A new array of at most @limit GwLikeness: the distinct impressions nearest to the term that has
 * these @states, nearest first. It is empty if the term means nothing to the model. */
GArray *gw_impressions_nearest(const GwImpressions *impressions, const GwStates *states, int limit);
