/* The twin of models/train/diffusion.py, for one font. */
#include "sampler.h"

#include "grifdm.h"
#include "noise.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Log signal-to-noise ratios. */
constexpr double CLEAREST = 4.0;
constexpr double NOISIEST = -12.0;

/* Below this step the style is settled, and guidance would only roughen the edges. */
constexpr int GUIDED_ABOVE = 400;

/* The estimate sharpens during a step, so a step aims this far along its last change. Plain DDIM
 * lags, which in few steps draws every sample towards the average font. */
constexpr float LEAD = 1.5f;

/* The model's fields are ours raised by one. */
constexpr float RAISE = 1.0f;
constexpr float PAPER = RAISE - 1;
constexpr float INK = RAISE + 1;

constexpr gsize FIELD_SIZE = (gsize) GW_SAMPLER_SIDE * GW_SAMPLER_SIDE;
static_assert(GW_SAMPLER_SIDE == GW_GRIFDM_SIDE);

/* Both texts lie in the model's states, so each is encoded once and a pass only points at one. */
enum {
    WANTED_AT = 0,
    AVOIDED_AT = GW_MAX_TOKENS,
    BOTH_TEXTS = 2 * GW_MAX_TOKENS,
};

struct GwSampler {
    int letters;
    GwGraph *graph;
    GwProgram *program;
    GwGrifDm model;
    GwTensor *avoided, *guidance, *previous, *lead, *mixtures; /* inputs */
    GwTensor *clean, *denoised;                                /* outputs */
};

/* The factors of the clean field and of the noise. */
typedef struct {
    float signal, spread;
} Mixture;

/* One letter's part of gw_ddim_step()'s mixtures. */
typedef struct {
    Mixture now, following;
} Transition;

static Mixture mixture(int time)
{
    double log_ratio = CLEAREST + (NOISIEST - CLEAREST) * time / GW_DIFFUSION_STEPS;
    double signal = time > 0 ? 1 / (1 + exp(-log_ratio)) : 1;
    return (Mixture){(float) sqrt(signal), (float) sqrt(1 - signal)};
}

/* An element of sampling_times(), counted from the end. */
static int sampling_time(int left, int steps)
{
    return GW_DIFFUSION_STEPS * left / steps;
}

static int first_time(const GwSampling *sampling)
{
    return sampling->start > 0 ? MIN(sampling->start, GW_DIFFUSION_STEPS) : GW_DIFFUSION_STEPS;
}

static int count_steps(const GwSampling *sampling)
{
    int count = 1;
    while (sampling_time(count, sampling->steps) < first_time(sampling))
        count++;
    return count;
}

static bool is_held(const GwSampling *sampling, gsize letter)
{
    return sampling->held != nullptr && sampling->held[letter];
}

GwSampler *gw_sampler_new(GwDevice *device, GwWeights *weights, int letters, GError **error)
{
    g_autoptr(GwSampler) sampler = g_new0(GwSampler, 1);
    GwGraph *graph = sampler->graph = gw_graph_new();
    GwGrifDm *model = &sampler->model;
    if (!gw_grifdm_init(model, graph, weights, letters, BOTH_TEXTS, error))
        return nullptr;

    sampler->letters = letters;
    sampler->avoided = gw_graph_input(graph, gw_tensor_shape(model->clean), GW_STAGE_RUN);
    sampler->guidance = gw_graph_input(graph, (GwShape){1, 1, 1, 4}, GW_STAGE_RUN);
    sampler->previous = gw_graph_input(graph, gw_tensor_shape(model->clean), GW_STAGE_RUN);
    sampler->lead = gw_graph_input(graph, (GwShape){1, 1, 1, 4}, GW_STAGE_RUN);
    sampler->mixtures = gw_graph_input(graph, (GwShape){letters, 1, 1, 4}, GW_STAGE_RUN);
    sampler->clean = gw_guidance(model->clean, sampler->avoided, sampler->guidance);
    GwTensor *aim = gw_guidance(sampler->clean, sampler->previous, sampler->lead);
    sampler->denoised = gw_ddim_step(model->noisy, aim, sampler->mixtures);
    gw_tensor_mark_output(sampler->clean);
    gw_tensor_mark_output(sampler->denoised);
    sampler->program = gw_program_new(device, graph, error);
    return sampler->program != nullptr ? g_steal_pointer(&sampler) : nullptr;
}

void gw_sampler_free(GwSampler *sampler)
{
    g_clear_pointer(&sampler->program, gw_program_free);
    gw_graph_free(sampler->graph);
    g_free(sampler);
}

static bool place_text(float *both, gsize at, const GwStates *text, GError **error)
{
    g_assert(text->tokens > 0 && text->tokens <= GW_MAX_TOKENS);
    if (text->width != GW_GRIFDM_CONTEXT) {
        g_set_error_literal(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED,
                            _("The weights of BERT and GRIF-DM do not belong together. Install "
                              "Glyphwright again."));
        return false;
    }
    memcpy(&both[at * text->width], text->values, sizeof(float) * text->tokens * text->width);
    return true;
}

static bool write_texts(GwSampler *sampler, const GwSampling *sampling, GError **error)
{
    g_autofree float *both = g_new0(float, gw_shape_count(gw_tensor_shape(sampler->model.states)));
    return place_text(both, WANTED_AT, sampling->wanted, error) &&
           place_text(both, AVOIDED_AT, sampling->avoided, error) &&
           gw_program_write(sampler->program, sampler->model.states, both, error);
}

static bool write_fields(GwSampler *sampler, const GwSampling *sampling, GError **error)
{
    gsize count = sampler->letters * FIELD_SIZE;
    int time = first_time(sampling);
    Mixture start = mixture(time);
    g_autofree float *skeletons = g_new(float, count);
    g_autofree float *noisy = gw_normal_noise(sampling->seed, count);
    for (gsize i = 0; i < count; i++) {
        skeletons[i] = sampling->skeletons[i] + RAISE;
        if (is_held(sampling, i / FIELD_SIZE))
            noisy[i] = sampling->given[i] + RAISE;
        else if (time < GW_DIFFUSION_STEPS)
            noisy[i] = start.signal * (sampling->given[i] + RAISE) + start.spread * noisy[i];
    }
    return gw_program_write(sampler->program, sampler->model.skeletons, skeletons, error) &&
           gw_program_write(sampler->program, sampler->model.noisy, noisy, error);
}

static bool write_times(GwSampler *sampler, const GwSampling *sampling, int now, int following,
                        GError **error)
{
    /* Taken as all noise and kept so, a field comes through the DDIM step unchanged. */
    static const Transition unchanged = {{0, 1}, {0, 1}};
    gsize letters = sampler->letters;
    g_autofree float *codes = g_new(float, (letters * GW_GRIFDM_TIME_CODE));
    g_autofree Transition *transitions = g_new(Transition, letters);
    for (gsize i = 0; i < letters; i++) {
        bool held = is_held(sampling, i);
        gw_grifdm_time_code(held ? 0 : now, &codes[i * GW_GRIFDM_TIME_CODE]);
        transitions[i] = held ? unchanged : (Transition){mixture(now), mixture(following)};
    }
    return gw_program_write(sampler->program, sampler->model.time_codes, codes, error) &&
           gw_program_write(sampler->program, sampler->mixtures, (float *) transitions, error);
}

/* Ends by feeding @output back to @input. */
static bool run_pass(GwSampler *sampler, GwSpan text, const GwTensor *output, const GwTensor *input,
                     GCancellable *cancellable, GError **error)
{
    sampler->model.text = text;
    if (!gw_program_run(sampler->program, cancellable, error))
        return false;
    gw_program_feed_back(sampler->program, output, input);
    return true;
}

/* A guided step keeps only the U-Net's estimate from its first pass, for the second to move away
 * from. */
static bool denoise(GwSampler *sampler, const GwSampling *sampling, int now, int following,
                    GCancellable *cancellable, GError **error)
{
    GwProgram *program = sampler->program;
    GwSpan wanted = {WANTED_AT, sampling->wanted->tokens};
    GwSpan avoided = {AVOIDED_AT, sampling->avoided->tokens};
    float strength = now > GUIDED_ABOVE ? sampling->guidance : 1;
    float lead = now < first_time(sampling) ? LEAD : 1;
    if (!write_times(sampler, sampling, now, following, error) ||
        !gw_program_write(program, sampler->guidance, (float[4]){strength, PAPER, INK}, error) ||
        !gw_program_write(program, sampler->lead, (float[4]){lead, PAPER, INK}, error))
        return false;
    if (strength != 1 &&
        !run_pass(sampler, avoided, sampler->model.clean, sampler->avoided, cancellable, error))
        return false;
    if (!run_pass(sampler, wanted, sampler->denoised, sampler->model.noisy, cancellable, error))
        return false;
    gw_program_feed_back(program, sampler->clean, sampler->previous);
    return true;
}

static bool read_estimate(GwSampler *sampler, const GwSampling *sampling, float *fields,
                          GError **error)
{
    if (!gw_program_read(sampler->program, sampler->clean, fields, error))
        return false;
    for (gsize i = 0; i < sampler->letters * FIELD_SIZE; i++)
        fields[i] = is_held(sampling, i / FIELD_SIZE) ? sampling->given[i] : fields[i] - RAISE;
    return true;
}

bool gw_sampler_draw(GwSampler *sampler, const GwSampling *sampling, float *fields,
                     GCancellable *cancellable, GError **error)
{
    g_assert(sampling->steps >= 1 && sampling->steps <= GW_DIFFUSION_STEPS);
    if (!write_texts(sampler, sampling, error) || !write_fields(sampler, sampling, error))
        return false;

    gsize count = sampler->letters * FIELD_SIZE;
    g_autofree float *estimate = g_new(float, count);
    int total = count_steps(sampling), now = first_time(sampling);
    for (int done = 1; done <= total; done++) {
        int following = sampling_time(total - done, sampling->steps);
        if (!denoise(sampler, sampling, now, following, cancellable, error))
            return false;
        /* The last step leaves no noise, so its estimate is the result. */
        if ((sampling->preview != nullptr || done == total) &&
            !read_estimate(sampler, sampling, estimate, error))
            return false;
        if (sampling->preview != nullptr)
            sampling->preview(estimate, done, total, sampling->preview_data);
        now = following;
    }
    memcpy(fields, estimate, count * sizeof(float));
    return true;
}

GwProgram *gw_sampler_get_program(GwSampler *sampler)
{
    return sampler->program;
}
