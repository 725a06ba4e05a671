#include "engine.h"

#include "field.h"

/* A processor is fastest when a batch stays in its cache; a GPU needs enough work to fill it. */
#define SOFTWARE_BATCH 8
#define GPU_BATCH 64

struct GwEngine {
    GwWeights *weights;
    GwDevice *device;
    GwDeviceInfo info;
    GArray *spares; /* the GwDeviceInfo not yet tried; none if the user chose a device */
    gboolean has_recovered;
    int batch;

    const GwStyle *style;
    gboolean style_is_encoded;
    GwDaFont *model;
    int references; /* that the model takes */
};

static void close_device(GwEngine *engine)
{
    g_clear_pointer(&engine->model, gw_dafont_free);
    g_clear_pointer(&engine->device, gw_device_free);
}

static gboolean open_device(GwEngine *engine, const char *wanted, GError **error)
{
    close_device(engine);
    engine->device = gw_device_open(wanted, error);
    if (engine->device == NULL)
        return FALSE;
    engine->info = *gw_device_get_info(engine->device);
    engine->batch = engine->info.kind == GW_DEVICE_SOFTWARE ? SOFTWARE_BATCH : GPU_BATCH;
    engine->has_recovered = FALSE;
    return TRUE;
}

static gboolean open_spare(GwEngine *engine, GError **error)
{
    while (engine->spares != NULL && engine->spares->len > 0) {
        GwDeviceInfo spare = g_array_index(engine->spares, GwDeviceInfo, 0);
        g_array_remove_index(engine->spares, 0);
        if (open_device(engine, spare.uuid, engine->spares->len == 0 ? error : NULL))
            return TRUE;
    }
    return FALSE;
}

GwEngine *gw_engine_new(const char *device_name, GError **error)
{
    g_autoptr(GwEngine) engine = g_new0(GwEngine, 1);
    g_autofree char *path = gw_weights_locate(GW_DAFONT_WEIGHTS);
    engine->weights = gw_weights_open(path, error);
    if (engine->weights == NULL)
        return NULL;
    if (device_name == NULL)
        engine->spares = gw_device_list(error);
    gboolean opened =
        device_name == NULL ? open_spare(engine, error) : open_device(engine, device_name, error);
    return opened ? g_steal_pointer(&engine) : NULL;
}

void gw_engine_free(GwEngine *engine)
{
    close_device(engine);
    g_clear_pointer(&engine->spares, g_array_unref);
    g_clear_pointer(&engine->weights, gw_weights_free);
    g_free(engine);
}

const GwDeviceInfo *gw_engine_get_device_info(const GwEngine *engine)
{
    return &engine->info;
}

const char *gw_engine_get_weights_digest(const GwEngine *engine)
{
    return gw_weights_get_digest(engine->weights);
}

int gw_engine_get_batch(const GwEngine *engine)
{
    return engine->batch;
}

void gw_engine_set_style(GwEngine *engine, const GwStyle *style)
{
    if (style->count != engine->references)
        g_clear_pointer(&engine->model, gw_dafont_free);
    engine->style = style;
    engine->references = style->count;
    engine->style_is_encoded = FALSE;
}

static gboolean prepare(GwEngine *engine, GError **error)
{
    if (engine->model == NULL) {
        engine->model = gw_dafont_new(engine->device, engine->weights, engine->references,
                                      engine->batch, error);
        engine->style_is_encoded = FALSE;
    }
    if (engine->model != NULL && !engine->style_is_encoded)
        engine->style_is_encoded = gw_dafont_set_style(engine->model, engine->style->references,
                                                       engine->style->reference_skeletons, error);
    return engine->style_is_encoded;
}

/* The model always takes a whole batch, so that a glyph comes out the same in any company. */
static gboolean draw_batch(GwEngine *engine, float *fields, int count, GCancellable *cancellable,
                           GError **error)
{
    gsize bytes = count * GW_FIELD_SIZE * sizeof(float);
    g_autofree float *batch = g_new0(float, engine->batch *GW_FIELD_SIZE);
    memcpy(batch, fields, bytes);
    if (!prepare(engine, error) || !gw_dafont_draw(engine->model, batch, batch, cancellable, error))
        return FALSE;
    memcpy(fields, batch, bytes);
    return TRUE;
}

static gboolean recover(GwEngine *engine, const GError *cause)
{
    if (cause->domain != GW_GPU_ERROR)
        return FALSE;
    gboolean less_may_work =
        cause->code == GW_GPU_ERROR_LOST || cause->code == GW_GPU_ERROR_TOO_LARGE;
    if (!less_may_work || engine->has_recovered || !open_device(engine, engine->info.uuid, NULL))
        return open_spare(engine, NULL);
    engine->has_recovered = TRUE;
    engine->batch /= 4;
    gw_device_shorten_submits(engine->device);
    return TRUE;
}

gboolean gw_engine_draw(GwEngine *engine, float *fields, int count, GCancellable *cancellable,
                        GError **error)
{
    for (int done = 0; done < count;) {
        int now = MIN(count - done, engine->batch);
        g_autoptr(GError) cause = NULL;
        if (draw_batch(engine, &fields[done * GW_FIELD_SIZE], now, cancellable, &cause)) {
            done += now;
        } else if (!recover(engine, cause)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return FALSE;
        }
    }
    return TRUE;
}

GArray *gw_engine_profile(GwEngine *engine, GError **error)
{
    return gw_program_profile(gw_dafont_get_program(engine->model), error);
}
