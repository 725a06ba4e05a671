/* Tells the designer how the model takes the words that it was not trained on. Blocking. */
#pragma once

#include "engine.h"

typedef struct {
    char *word;    /* folded */
    char *nearest; /* known impressions between commas, or NULL if the word means nothing */
} GwAdvice;

/* A new array that owns a GwAdvice for each unknown word. Fails if the prompt cannot be used. */
GPtrArray *gw_advise(GwEngine *engine, const char *keywords, const char *avoided,
                     GCancellable *cancellable, GError **error);

/* A translated sentence. */
char *gw_advice_describe(const GwAdvice *advice);

/* A new array that owns every word known to name an impression. Needs no device. */
GPtrArray *gw_list_known_words(GError **error);
