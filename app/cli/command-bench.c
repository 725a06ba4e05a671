#include "commands.h"

#include "bench-jobs.h"
#include "benchmark-layers.h"
#include "benchmark.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

typedef struct {
    GwDeviceInfo device;
    GwDaFontTimes dafont;
    GwKeywordTimes keywords; /* has no kernels if its weights are missing */
    GwLayerTime layers[GW_N_HEAVY_LAYERS];
    GArray *jobs;
} Report;

static void print_kernels(const GArray *kernels)
{
    for (guint i = 0; i < kernels->len; i++) {
        GwKernelTime time = g_array_index(kernels, GwKernelTime, i);
        g_print("  %-16s %7.3f ms", time.kernel, 1000 * time.seconds);
        if (time.flops > 0)
            g_print(" %8.1f GFLOP/s", 1e-9 * time.flops / time.seconds);
        g_print("\n");
    }
}

static void print_models(const Report *report)
{
    g_print("%s, %s\n", report->device.name, gw_device_kind_label(report->device.kind));
    g_print(_("First batch of %d, with start-up: %.3f s\n"), report->dafont.batch,
            report->dafont.first_batch_seconds);
    g_print(_("Each later glyph: %.3f ms\n"), 1000 * report->dafont.glyph_seconds);
    print_kernels(report->dafont.kernels);

    const GwKeywordTimes *keywords = &report->keywords;
    if (keywords->kernels == nullptr)
        return;
    g_print(_("Keywords through BERT, with start-up: %.3f s\n"), keywords->bert_seconds);
    g_print(_("First candidate of %d steps, with start-up: %.3f s\n"), keywords->steps,
            keywords->first_sampling_seconds);
    g_print(_("Each later candidate: %.3f s\n"), keywords->sampling_seconds);
    g_print("%s\n", _("One pass of the U-Net:"));
    print_kernels(keywords->kernels);
}

static void print_table(const Report *report)
{
    print_models(report);
    g_print("%s\n", _("The heaviest layers, with operations counted as if direct:"));
    for (int i = 0; i < GW_N_HEAVY_LAYERS; i++) {
        const GwLayerTime *layer = &report->layers[i];
        g_print("  %d×%d, %d×%2d×%2d×%3d %7.3f ms %8.1f GFLOP/s\n", layer->size, layer->size,
                layer->batch, layer->side, layer->side, layer->channels, 1000 * layer->seconds,
                1e-9 * gw_layer_count_flops(layer) / layer->seconds);
    }
    g_print("%s\n", _("Whole jobs, and their peak memory:"));
    for (guint i = 0; i < report->jobs->len; i++) {
        GwJobTime job = g_array_index(report->jobs, GwJobTime, i);
        g_print("  %7.2f s %5.0f MB  %s\n", job.seconds, 1e-6 * job.peak_bytes, job.title);
    }
}

static void add_kernels(JsonObject *parent, const GArray *kernels)
{
    JsonObject *object = json_object_new(), *flops = json_object_new();
    for (guint i = 0; i < kernels->len; i++) {
        GwKernelTime time = g_array_index(kernels, GwKernelTime, i);
        json_object_set_double_member(object, time.kernel, time.seconds);
        json_object_set_double_member(flops, time.kernel, time.flops);
    }
    json_object_set_object_member(parent, "kernel_seconds", object);
    json_object_set_object_member(parent, "kernel_flops", flops);
}

static void add_keywords(JsonObject *parent, const GwKeywordTimes *times)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "steps", times->steps);
    json_object_set_double_member(object, "bert_seconds", times->bert_seconds);
    json_object_set_double_member(object, "first_sampling_seconds", times->first_sampling_seconds);
    json_object_set_double_member(object, "sampling_seconds", times->sampling_seconds);
    add_kernels(object, times->kernels);
    json_object_set_object_member(parent, "keywords", object);
}

static void add_layers(JsonObject *parent, const GwLayerTime *layers)
{
    JsonArray *array = json_array_new();
    for (int i = 0; i < GW_N_HEAVY_LAYERS; i++) {
        JsonObject *object = json_object_new();
        json_object_set_int_member(object, "batch", layers[i].batch);
        json_object_set_int_member(object, "side", layers[i].side);
        json_object_set_int_member(object, "channels", layers[i].channels);
        json_object_set_int_member(object, "size", layers[i].size);
        json_object_set_double_member(object, "seconds", layers[i].seconds);
        json_array_add_object_element(array, object);
    }
    json_object_set_array_member(parent, "layers", array);
}

static void add_jobs(JsonObject *parent, const GArray *jobs)
{
    JsonObject *by_name = json_object_new();
    for (guint i = 0; i < jobs->len; i++) {
        GwJobTime job = g_array_index(jobs, GwJobTime, i);
        JsonObject *object = json_object_new();
        json_object_set_double_member(object, "seconds", job.seconds);
        json_object_set_double_member(object, "peak_bytes", job.peak_bytes);
        json_object_set_object_member(by_name, job.name, object);
    }
    json_object_set_object_member(parent, "jobs", by_name);
}

static void print_json(const Report *report)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "device", report->device.name);
    json_object_set_boolean_member(object, "is_software",
                                   report->device.kind == GW_DEVICE_SOFTWARE);
    json_object_set_int_member(object, "batch", report->dafont.batch);
    json_object_set_double_member(object, "first_batch_seconds",
                                  report->dafont.first_batch_seconds);
    json_object_set_double_member(object, "glyph_seconds", report->dafont.glyph_seconds);
    add_kernels(object, report->dafont.kernels);
    if (report->keywords.kernels != nullptr)
        add_keywords(object, &report->keywords);
    add_layers(object, report->layers);
    add_jobs(object, report->jobs);
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, true);
    g_print("%s\n", text);
}

static bool time_models(const char *device, Report *report, GError **error)
{
    g_autoptr(GwEngine) engine = gw_benchmark_dafont(device, gw_warn, &report->dafont, error);
    if (engine == nullptr || !gw_benchmark_keywords(engine, &report->keywords, error))
        return false;
    report->device = *gw_engine_get_device_info(engine);
    return true;
}

bool gw_command_bench(char ***arguments, GError **error)
{
    g_autofree char *device = nullptr;
    gboolean as_json = false, is_long = false;
    const GOptionEntry entries[] = {
        {"device", 0, 0, G_OPTION_ARG_STRING, &device,
         N_("Part of a Vulkan device's name, or its UUID"), N_("NAME")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON")},
        {"long", 0, 0, G_OPTION_ARG_NONE, &is_long, N_("Time large fonts too")},
        {},
    };
    if (!gw_parse_options(arguments, nullptr, entries, error))
        return false;
    Report report = {};
    if (time_models(device, &report, error) &&
        gw_benchmark_layers(&report.device, report.layers, error))
        report.jobs =
            gw_bench_jobs(&report.device, report.keywords.kernels != nullptr, is_long, error);
    bool ok = report.jobs != nullptr;
    if (ok)
        (as_json ? print_json : print_table)(&report);
    g_clear_pointer(&report.jobs, g_array_unref);
    g_clear_pointer(&report.dafont.kernels, g_array_unref);
    g_clear_pointer(&report.keywords.kernels, g_array_unref);
    return ok;
}
