/* BERT and GRIF-DM on the engine's device. */
#include "engine-private.h"

#include "field.h"

static_assert(GW_SAMPLER_SIDE == GW_FIELD_SIDE);
static_assert(GW_MAX_PROMPT_TOKENS == GW_MAX_TOKENS);

const GwWordPiece *gw_engine_get_wordpiece(GwEngine *engine, GError **error)
{
    if (engine->bert == nullptr) {
        g_autofree char *folder = gw_weights_locate(GW_BERT_FOLDER);
        engine->bert = gw_bert_open(folder, error);
    }
    return engine->bert != nullptr ? gw_bert_get_wordpiece(engine->bert) : nullptr;
}

typedef struct {
    const char *const *texts;
    GCancellable *cancellable;
    GPtrArray *states;
} Encoding;

static bool encode(GwEngine *engine, gpointer data, GError **error)
{
    Encoding *work = data;
    work->states =
        gw_bert_encode(engine->bert, engine->device, work->texts, work->cancellable, error);
    return work->states != nullptr;
}

GPtrArray *gw_engine_encode(GwEngine *engine, const char *const *texts, GCancellable *cancellable,
                            GError **error)
{
    const GwWordPiece *wordpiece = gw_engine_get_wordpiece(engine, error);
    if (wordpiece == nullptr)
        return nullptr;
    for (const char *const *text = texts; *text != nullptr; text++)
        if (!gw_prompt_check_length(gw_wordpiece_count(wordpiece, *text), error))
            return nullptr;
    Encoding work = {texts, cancellable};
    return gw_engine_persist(engine, encode, &work, error) ? work.states : nullptr;
}

bool gw_engine_set_prompt(GwEngine *engine, const GwPrompt *prompt, GCancellable *cancellable,
                          GError **error)
{
    if (g_strcmp0(prompt->wanted, engine->wanted) == 0 &&
        g_strcmp0(prompt->avoided, engine->avoided) == 0)
        return true;
    const char *texts[] = {prompt->wanted, prompt->avoided, nullptr};
    GPtrArray *states = gw_engine_encode(engine, texts, cancellable, error);
    if (states == nullptr)
        return false;
    gw_engine_forget_prompt(engine);
    engine->wanted = g_strdup(prompt->wanted);
    engine->avoided = g_strdup(prompt->avoided);
    engine->prompt_states = states;
    return true;
}

void gw_engine_forget_prompt(GwEngine *engine)
{
    g_clear_pointer(&engine->wanted, g_free);
    g_clear_pointer(&engine->avoided, g_free);
    g_clear_pointer(&engine->prompt_states, g_ptr_array_unref);
}

typedef struct {
    GwSampling sampling;
    float *fields;
    GCancellable *cancellable;
} Sampling;

static bool sample(GwEngine *engine, gpointer data, GError **error)
{
    Sampling *work = data;
    if (engine->sampler == nullptr) {
        gw_engine_unload(engine);
        engine->sampler = gw_sampler_new(engine->device, engine->grifdm_weights, GW_SLOTS, error);
    }
    return engine->sampler != nullptr && gw_sampler_draw(engine->sampler, &work->sampling,
                                                         work->fields, work->cancellable, error);
}

bool gw_engine_sample(GwEngine *engine, const GwSampling *sampling, float *fields,
                      GCancellable *cancellable, GError **error)
{
    if (engine->grifdm_weights == nullptr) {
        g_autofree char *path = gw_weights_locate(GW_GRIFDM_WEIGHTS);
        engine->grifdm_weights = gw_weights_open(path, error);
    }
    Sampling work = {*sampling, fields, cancellable};
    work.sampling.wanted = engine->prompt_states->pdata[0];
    work.sampling.avoided = engine->prompt_states->pdata[1];
    return engine->grifdm_weights != nullptr && gw_engine_persist(engine, sample, &work, error);
}
