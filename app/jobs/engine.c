/* Keeps a device working for the models of engine-dafont.c and engine-keywords.c. */
#include "engine-private.h"

#include "check.h"

#include <glib/gi18n-lib.h>

/* A processor is fastest when a batch stays in its cache; a GPU needs enough work to fill it. */
constexpr int SOFTWARE_BATCH = 8;
constexpr int GPU_BATCH = 64;

void gw_engine_unload(GwEngine *engine)
{
    g_clear_pointer(&engine->dafont, gw_dafont_free);
    g_clear_pointer(&engine->sampler, gw_sampler_free);
}

static void close_device(GwEngine *engine)
{
    gw_engine_unload(engine);
    g_clear_pointer(&engine->device, gw_device_free);
}

static bool open_and_check(GwEngine *engine, const char *wanted, GError **error)
{
    close_device(engine);
    engine->device = gw_device_open(wanted, error);
    return engine->device != nullptr && gw_device_check(engine->device, error);
}

static bool open_device(GwEngine *engine, const char *wanted, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    if (!open_and_check(engine, wanted, &cause)) {
        /* Cooperative matrices may have lost it, and the next check leaves them out. */
        if (!g_error_matches(cause, GW_GPU_ERROR, GW_GPU_ERROR_LOST)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
        if (!open_and_check(engine, wanted, error))
            return false;
    }
    engine->info = *gw_device_get_info(engine->device);
    engine->batch = engine->info.kind == GW_DEVICE_SOFTWARE ? SOFTWARE_BATCH : GPU_BATCH;
    engine->has_recovered = false;
    return true;
}

static bool open_spare(GwEngine *engine, GError **error)
{
    while (engine->spares != nullptr && engine->spares->len > 0) {
        GwDeviceInfo spare = g_array_index(engine->spares, GwDeviceInfo, 0);
        g_array_remove_index(engine->spares, 0);
        g_autoptr(GError) cause = nullptr;
        if (open_device(engine, spare.uuid, &cause))
            return true;
        if (engine->spares->len > 0)
            gw_engine_warn(engine, "%s: %s", spare.name, cause->message);
        else
            g_propagate_error(error, g_steal_pointer(&cause));
    }
    return false;
}

static gpointer wake_drivers(gpointer)
{
    g_autoptr(GArray) devices = gw_device_list(nullptr);
    return nullptr;
}

GwEngine *gw_engine_new(const char *device_name, GwWarnFunc warn, gpointer data, GError **error)
{
    g_autoptr(GwEngine) engine = g_new0(GwEngine, 1);
    engine->warn = warn;
    engine->warn_data = data;
    g_autofree char *path = gw_weights_locate(GW_DAFONT_WEIGHTS);
    /* Drivers take as long to load as the weights take to check. */
    GThread *waker = g_thread_new("drivers", wake_drivers, nullptr);
    engine->dafont_weights = gw_weights_open(path, error);
    g_thread_join(waker);
    if (engine->dafont_weights == nullptr)
        return nullptr;
    if (device_name == nullptr)
        engine->spares = gw_device_list(error);
    bool opened = device_name == nullptr ? open_spare(engine, error)
                                         : open_device(engine, device_name, error);
    return opened ? g_steal_pointer(&engine) : nullptr;
}

void gw_engine_free(GwEngine *engine)
{
    close_device(engine);
    g_clear_pointer(&engine->spares, g_array_unref);
    g_clear_pointer(&engine->dafont_weights, gw_weights_free);
    g_clear_pointer(&engine->grifdm_weights, gw_weights_free);
    g_clear_pointer(&engine->bert, gw_bert_free);
    gw_engine_forget_prompt(engine);
    g_free(engine);
}

void gw_engine_warn(const GwEngine *engine, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    if (engine->warn != nullptr)
        engine->warn(message, engine->warn_data);
}

const GwDeviceInfo *gw_engine_get_device_info(const GwEngine *engine)
{
    return &engine->info;
}

GwDigests gw_engine_get_digests(const GwEngine *engine)
{
    return (GwDigests){
        gw_weights_get_digest(engine->dafont_weights),
        engine->bert != nullptr ? gw_bert_get_digest(engine->bert) : nullptr,
        engine->grifdm_weights != nullptr ? gw_weights_get_digest(engine->grifdm_weights) : nullptr,
    };
}

static bool hand_over(GwEngine *engine)
{
    GwDeviceInfo failed = engine->info;
    if (!open_spare(engine, nullptr))
        return false;
    gw_engine_warn(engine, _("%s failed, so %s has taken over."), failed.name, engine->info.name);
    return true;
}

static bool recover(GwEngine *engine, const GError *cause)
{
    if (cause->domain != GW_GPU_ERROR)
        return false;
    bool less_may_work = cause->code == GW_GPU_ERROR_LOST ||
                         cause->code == GW_GPU_ERROR_TOO_LARGE ||
                         gw_limits_use_matrices(gw_device_get_limits(engine->device));
    if (!less_may_work || engine->has_recovered || !open_device(engine, engine->info.uuid, nullptr))
        return hand_over(engine);
    engine->has_recovered = true;
    engine->batch /= 4;
    gw_device_shorten_submits(engine->device);
    gw_device_forgo_matrices(engine->device);
    gw_engine_warn(engine, _("%s failed, and is now given less work at a time."),
                   engine->info.name);
    return true;
}

bool gw_engine_persist(GwEngine *engine, GwAttempt attempt, gpointer work, GError **error)
{
    while (true) {
        g_autoptr(GError) cause = nullptr;
        if (attempt(engine, work, &cause))
            return true;
        if (!recover(engine, cause)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
    }
}

GArray *gw_engine_profile(GwEngine *engine, GError **error)
{
    return gw_program_profile(engine->dafont != nullptr ? gw_dafont_get_program(engine->dafont)
                                                        : gw_sampler_get_program(engine->sampler),
                              error);
}
