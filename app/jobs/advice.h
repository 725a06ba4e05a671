/* Tells the designer how the model takes the words that it was not trained on. Blocking. */
#pragma once

#include "engine.h"

typedef struct {
    GStrv likenesses;  /* a sentence for each unknown word, with the known impressions nearest it */
    GStrv meaningless; /* the folded words that mean nothing to the model */
    char *notice;      /* a sentence that says so, or nullptr if there are none */
} GwAdvice;

/* Fails if the prompt cannot be used. */
GwAdvice *gw_advise(GwEngine *engine, const char *keywords, const char *avoided,
                    GCancellable *cancellable, GError **error);
void gw_advice_free(GwAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwAdvice, gw_advice_free)

/* The impressions that @keywords ask for, by any of their known words. Needs no device. */
GStrv gw_list_named_impressions(const char *keywords, GError **error);

/* A new array that owns the impressions' names, then the other words for them. Needs no device. */
GPtrArray *gw_list_known_words(GError **error);
