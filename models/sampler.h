/* Draws a few matching letters from a description, by DDIM sampling of GRIF-DM.
 * Every field is GW_SAMPLER_SIDE squared floats, from -1 on paper to 1 on ink. Calls belong to the
 * device's thread. */
#pragma once

#include "bert.h"

#define GW_GRIFDM_WEIGHTS "grifdm.safetensors"
constexpr int GW_SAMPLER_SIDE = 128;
constexpr int GW_DIFFUSION_STEPS = 1000;

typedef struct GwSampler GwSampler;

/* Called after each step with the letters as they would be if the noise were gone. @fields is
 * valid only during the call, and the last call has @done equal to @total. */
typedef void (*GwPreviewFunc)(const float *fields, int done, int total, gpointer data);

/* Each array has an element, or a field, for each of the sampler's letters. */
typedef struct {
    const float *skeletons; /* drawn with the sans skeleton */
    const GwStates *wanted;
    const GwStates *avoided; /* those of "" when there is nothing to avoid */
    int steps;               /* 1 to GW_DIFFUSION_STEPS */
    float guidance;          /* 1 is none, and takes the least time */
    guint64 seed;

    /* Letters that come out as they are in @given, and that the others are drawn to match.
     * nullptr holds none. */
    const bool *held;

    /* From 1 to GW_DIFFUSION_STEPS - 1, the letters start as @given with that step's noise, and
     * only the rest of the schedule runs. Otherwise they start as pure noise. */
    int start;

    const float *given; /* may be nullptr if neither of those reads it */

    GwPreviewFunc preview; /* or nullptr */
    gpointer preview_data;
} GwSampling;

/* For any number of drawings of this many @letters. @device must outlive the sampler; @weights
 * need not. */
GwSampler *gw_sampler_new(GwDevice *device, GwWeights *weights, int letters, GError **error);
void gw_sampler_free(GwSampler *sampler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSampler, gw_sampler_free)

/* Fills @fields, which may be the same memory as any of the inputs. */
bool gw_sampler_draw(GwSampler *sampler, const GwSampling *sampling, float *fields,
                     GCancellable *cancellable, GError **error);

/* After a drawing, its run stage is one pass of the U-Net. A guided step takes two. */
GwProgram *gw_sampler_get_program(GwSampler *sampler);
