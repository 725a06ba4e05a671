#include "benchmark.h"

#include "engine.h"
#include "field.h"

#define TIMED_BATCHES 12

static double now(void)
{
    return (double) g_get_monotonic_time() / G_USEC_PER_SEC;
}

static GwStyle *sample_style(GError **error)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GPtrArray) references = gw_glyph_array_new();
    for (const char *letter = "HRag"; *letter != '\0'; letter++) {
        GwGlyph *glyph = NULL;
        if (!gw_skeletons_load_glyph(skeletons, GW_SKELETON_SERIF, *letter, &glyph, error))
            return NULL;
        g_ptr_array_add(references, glyph);
    }
    return gw_style_new(references, 'A', 0, skeletons, error);
}

static int compare_times(gconstpointer first, gconstpointer second)
{
    const GwKernelTime *a = first, *b = second;
    return (a->seconds < b->seconds) - (a->seconds > b->seconds);
}

static GArray *total_by_kernel(const GArray *dispatches, int batch)
{
    GArray *totals = g_array_new(FALSE, FALSE, sizeof(GwKernelTime));
    for (guint d = 0; d < dispatches->len; d++) {
        GwKernelTime time = g_array_index(dispatches, GwKernelTime, d);
        guint k = 0;
        while (k < totals->len &&
               !g_str_equal(g_array_index(totals, GwKernelTime, k).kernel, time.kernel))
            k++;
        if (k == totals->len)
            g_array_append_val(totals, ((GwKernelTime){time.kernel}));
        g_array_index(totals, GwKernelTime, k).seconds += time.seconds / batch;
    }
    g_array_sort(totals, compare_times);
    return totals;
}

gboolean gw_benchmark(const char *device_name, GwBenchmark *result, GError **error)
{
    g_autoptr(GwStyle) style = sample_style(error);
    double start = now();
    g_autoptr(GwEngine) engine = style != NULL ? gw_engine_new(device_name, error) : NULL;
    if (engine == NULL)
        return FALSE;
    gw_engine_set_style(engine, style);
    int batch = gw_engine_get_batch(engine);
    *result = (GwBenchmark){*gw_engine_get_device_info(engine), batch};

    g_autofree float *fields = g_new(float, batch *GW_FIELD_SIZE);
    for (int round = 0; round <= TIMED_BATCHES; round++) {
        for (int i = 0; i < batch; i++)
            memcpy(&fields[i * GW_FIELD_SIZE], style->reference_skeletons,
                   GW_FIELD_SIZE * sizeof(float));
        if (!gw_engine_draw(engine, fields, batch, NULL, error))
            return FALSE;
        if (round == 0)
            result->first_batch_seconds = now() - start;
    }
    result->glyph_seconds = (now() - start - result->first_batch_seconds) / TIMED_BATCHES / batch;

    g_autoptr(GArray) dispatches = gw_engine_profile(engine, error);
    result->kernels = dispatches != NULL ? total_by_kernel(dispatches, batch) : NULL;
    return dispatches != NULL;
}
