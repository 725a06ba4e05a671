#include "keyword-options.h"

#include "commands.h"
#include "prompt.h"

#include <glib/gi18n.h>

constexpr int MAX_CANDIDATES = 100;

void gw_keyword_options_describe(GwKeywordOptions *options, GOptionEntry *entries)
{
    /* As file names the words arrive unconverted, and the prompt says what is wrong with them. */
    const GOptionEntry own[GW_N_KEYWORD_OPTIONS] = {
        {"keywords", 0, 0, G_OPTION_ARG_FILENAME, &options->keywords,
         N_("Describe the font, in English words or a sentence"), N_("TEXT")},
        {"avoid", 0, 0, G_OPTION_ARG_FILENAME, &options->avoided,
         N_("Words that the font should not fit"), N_("TEXT")},
        {"candidates", 0, 0, G_OPTION_ARG_STRING, &options->candidates,
         N_("Make this many fonts from the keywords, and number the outputs"), "N"},
        {"steps", 0, 0, G_OPTION_ARG_STRING, &options->steps,
         N_("Denoising steps; more take longer"), "N"},
        {"guidance", 0, 0, G_OPTION_ARG_STRING, &options->guidance,
         N_("How strongly the keywords act"), "X"},
    };
    memcpy(entries, own, sizeof own);
}

static bool read_guidance(const char *text, double *guidance, GError **error)
{
    if (text == nullptr)
        return true;
    char *end = nullptr;
    *guidance = g_ascii_strtod(text, &end);
    return (end != text && *end == '\0' && *guidance >= 0 && *guidance <= GW_MAX_GUIDANCE) ||
           gw_usage_error(error, _("--guidance: “%s” is not a number from 0 to %d, such as 2.5."),
                          text, GW_MAX_GUIDANCE);
}

bool gw_keyword_options_read(const GwKeywordOptions *options, GwBrief *brief, guint *candidates,
                             GError **error)
{
    if (options->keywords == nullptr)
        return (options->avoided == nullptr && options->candidates == nullptr &&
                options->steps == nullptr && options->guidance == nullptr) ||
               gw_usage_error(error,
                              _("--avoid, --candidates, --steps and --guidance need --keywords."));

    guint steps = GW_DEFAULT_STEPS;
    double guidance = GW_DEFAULT_GUIDANCE;
    *candidates = 1;
    if (!gw_read_number("--candidates", options->candidates, 1, MAX_CANDIDATES, candidates,
                        error) ||
        !gw_read_number("--steps", options->steps, 1, GW_MAX_STEPS, &steps, error) ||
        !read_guidance(options->guidance, &guidance, error))
        return false;
    *brief = (GwBrief){options->keywords, options->avoided != nullptr ? options->avoided : "",
                       (int) steps, guidance};
    g_autoptr(GwPrompt) prompt = gw_prompt_parse(brief->keywords, brief->avoided, error);
    return prompt != nullptr;
}

void gw_keyword_options_clear(GwKeywordOptions *options)
{
    g_free(options->keywords);
    g_free(options->avoided);
    g_free(options->candidates);
    g_free(options->steps);
    g_free(options->guidance);
}
