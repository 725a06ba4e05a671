#include "diffuse.h"

#include "font-error.h"
#include "slots.h"
#include "spacing.h"

#include <glib/gi18n-lib.h>

static_assert(GW_MAX_STEPS == GW_DIFFUSION_STEPS);

/* "More like this" adds this step's noise, which changes details but not the kind of font. */
constexpr int KINDRED_STEP = 550;

typedef struct {
    const GwDiffusion *diffusion;
    const GwGlyphSet *set;
    GwSlots *slots;
    GwProportions proportions;
} Run;

/* Spaced as DA-Font's glyphs of the same set are. */
static GPtrArray *make_letters(const Run *run, const float *fields)
{
    GPtrArray *letters = gw_slots_trace(run->slots, fields, run->proportions);
    g_autoptr(GPtrArray) references = g_ptr_array_new();
    g_ptr_array_extend(references, letters, nullptr, nullptr);
    g_ptr_array_extend(references, run->set->glyphs, nullptr, nullptr);
    GwSpacing spacing = gw_spacing_measure(references);
    for (guint i = 0; i < letters->len; i++)
        gw_spacing_fit(&spacing, letters->pdata[i]);
    return letters;
}

static void on_step(const float *fields, int done, int total, gpointer data)
{
    const Run *run = data;
    g_autoptr(GPtrArray) letters = make_letters(run, fields);
    run->diffusion->glimpse(letters, (double) done / total, run->diffusion->data);
}

static bool set_prompt(const GwDiffusion *diffusion, const GwBrief *brief, GError **error)
{
    g_autoptr(GwPrompt) prompt = gw_prompt_parse(brief->keywords, brief->avoided, error);
    return prompt != nullptr &&
           gw_engine_set_prompt(diffusion->engine, prompt, diffusion->cancellable, error);
}

static GwCandidate *diffuse(Run *run, const GwBrief *brief, const GwCandidate *parent,
                            GError **error)
{
    const GwDiffusion *diffusion = run->diffusion;
    if (parent != nullptr)
        gw_slots_start_from(run->slots, parent->letters);
    GwSampling sampling = {
        .skeletons = run->slots->skeleton_fields[0],
        .steps = brief->steps,
        .guidance = (float) brief->guidance,
        .seed = brief->seed,
        .held = run->slots->is_held,
        .start = parent != nullptr ? KINDRED_STEP : 0,
        .given = run->slots->given[0],
        .preview = diffusion->glimpse != nullptr ? on_step : nullptr,
        .preview_data = run,
    };
    g_autofree float *fields = g_new(float, GW_SLOTS *GW_FIELD_SIZE);
    if (!gw_engine_sample(diffusion->engine, &sampling, fields, diffusion->cancellable, error))
        return nullptr;

    g_autoptr(GwCandidate) candidate = gw_candidate_new(brief, parent != nullptr ? parent->id : 0);
    g_ptr_array_extend_and_steal(candidate->letters, make_letters(run, fields));
    if (candidate->letters->len == 0 && run->set->glyphs->len == 0) {
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                    _("The letters of seed %u came out blank. Try other keywords or another seed."),
                    brief->seed);
        return nullptr;
    }
    GwDigests digests = gw_engine_get_digests(diffusion->engine);
    if (!gw_project_add_candidate(diffusion->project, candidate, digests.bert, digests.grifdm,
                                  error))
        return nullptr;
    return g_steal_pointer(&candidate);
}

GwCandidate *gw_diffuse_key_letters(const GwDiffusion *diffusion, const GwGlyphSet *set,
                                    const GwBrief *brief, const GwCandidate *parent, GError **error)
{
    if (!set_prompt(diffusion, brief, error))
        return nullptr;
    g_autoptr(GwSlots) slots = gw_slots_new_for_key_letters(set, brief->seed, error);
    /* Samples of one prompt differ in detail, but hardly in proportions. References and a parent
     * have set those already. */
    bool is_free = set->glyphs->len == 0 && parent == nullptr;
    Run run = {diffusion, set, slots, gw_proportions_for_seed(is_free ? brief->seed : 0)};
    return slots != nullptr ? diffuse(&run, brief, parent, error) : nullptr;
}
