/* From what a designer types to the two sentences that the model reads. Any thread. */
#pragma once

#include <glib.h>

constexpr int GW_MAX_PROMPT_TOKENS = 512;
#define GW_PROMPT_ERROR (gw_prompt_error_quark())

typedef enum {
    GW_PROMPT_ERROR_ENCODING,
    GW_PROMPT_ERROR_EMPTY,
    GW_PROMPT_ERROR_TOO_LONG,
    GW_PROMPT_ERROR_CONFLICT,
} GwPromptError;

GQuark gw_prompt_error_quark();

/* Folded words between single spaces. Case, punctuation and repeats leave no trace. */
typedef struct {
    char *wanted, *avoided;
} GwPrompt;

/* The model does not know negation, so "not italic" in @keywords counts among the @avoided. */
GwPrompt *gw_prompt_parse(const char *keywords, const char *avoided, GError **error);
void gw_prompt_free(GwPrompt *prompt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPrompt, gw_prompt_free)

/* Fails if a sentence of this many @tokens is more than the model reads. */
bool gw_prompt_check_length(gsize tokens, GError **error);
