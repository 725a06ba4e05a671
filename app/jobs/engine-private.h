#pragma once

#include "engine-models.h"

struct GwEngine {
    GwWarnFunc warn;
    gpointer warn_data;

    GwDevice *device;
    GwDeviceInfo info;
    GArray *spares; /* the GwDeviceInfo not yet tried; none if the user chose a device */
    bool has_recovered;
    int batch;

    /* The device holds at most one of these, so that it needs room only for the larger. */
    GwDaFont *dafont;
    GwSampler *sampler;

    GwWeights *dafont_weights;
    const GwStyle *style;
    guint style_serial;
    bool style_is_encoded;
    int references; /* that DA-Font takes */

    GwBert *bert;
    GwWeights *grifdm_weights;
    char *wanted, *avoided;
    GPtrArray *prompt_states; /* of those two */
};

/* Work on the device. It may be called again, on a device that holds no model. */
typedef bool (*GwAttempt)(GwEngine *engine, gpointer work, GError **error);

/* Repeats @attempt until it succeeds or no device is left that could do better. */
bool gw_engine_persist(GwEngine *engine, GwAttempt attempt, gpointer work, GError **error);

void gw_engine_unload(GwEngine *engine);
void gw_engine_forget_prompt(GwEngine *engine);
