/* The options of "generate" that speak to the diffusion. */
#pragma once

#include "candidate.h"

/* As typed, or nullptr. */
typedef struct {
    char *keywords, *avoided, *candidates, *steps, *guidance;
} GwKeywordOptions;

constexpr int GW_N_KEYWORD_OPTIONS = 5;

/* Fills that many @entries, which parse into @options. */
void gw_keyword_options_describe(GwKeywordOptions *options, GOptionEntry *entries);

/* Finds wrong usage. @brief gets no seed, and borrows its words from @options. */
bool gw_keyword_options_read(const GwKeywordOptions *options, GwBrief *brief, guint *candidates,
                             GError **error);

void gw_keyword_options_clear(GwKeywordOptions *options);
