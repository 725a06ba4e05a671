#include "commands.h"

#include "benchmark.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

typedef struct {
    const GwDeviceInfo *device;
    GwDaFontTimes dafont;
    GwKeywordTimes keywords; /* has no kernels if its weights are missing */
} Report;

static void print_kernels(const GArray *kernels)
{
    for (guint i = 0; i < kernels->len; i++) {
        GwKernelTime time = g_array_index(kernels, GwKernelTime, i);
        g_print("  %-16s %7.3f ms\n", time.kernel, 1000 * time.seconds);
    }
}

static void print_table(const Report *report)
{
    g_print("%s, %s\n", report->device->name, gw_device_kind_label(report->device->kind));
    g_print(_("First batch of %d, with start-up: %.3f s\n"), report->dafont.batch,
            report->dafont.first_batch_seconds);
    g_print(_("Each later glyph: %.3f ms\n"), 1000 * report->dafont.glyph_seconds);
    print_kernels(report->dafont.kernels);

    const GwKeywordTimes *keywords = &report->keywords;
    if (keywords->kernels == NULL)
        return;
    g_print(_("Keywords through BERT, with start-up: %.3f s\n"), keywords->bert_seconds);
    g_print(_("First candidate of %d steps, with start-up: %.3f s\n"), keywords->steps,
            keywords->first_sampling_seconds);
    g_print(_("Each later candidate: %.3f s\n"), keywords->sampling_seconds);
    g_print("%s\n", _("One pass of the U-Net:"));
    print_kernels(keywords->kernels);
}

static void add_kernels(JsonObject *parent, const GArray *kernels)
{
    JsonObject *object = json_object_new();
    for (guint i = 0; i < kernels->len; i++) {
        GwKernelTime time = g_array_index(kernels, GwKernelTime, i);
        json_object_set_double_member(object, time.kernel, time.seconds);
    }
    json_object_set_object_member(parent, "kernel_seconds", object);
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

static void print_json(const Report *report)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "device", report->device->name);
    json_object_set_int_member(object, "batch", report->dafont.batch);
    json_object_set_double_member(object, "first_batch_seconds",
                                  report->dafont.first_batch_seconds);
    json_object_set_double_member(object, "glyph_seconds", report->dafont.glyph_seconds);
    add_kernels(object, report->dafont.kernels);
    if (report->keywords.kernels != NULL)
        add_keywords(object, &report->keywords);
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, TRUE);
    g_print("%s\n", text);
}

gboolean gw_command_bench(char ***arguments, GError **error)
{
    g_autofree char *device = NULL;
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"device", 0, 0, G_OPTION_ARG_STRING, &device,
         N_("Part of a Vulkan device's name, or its UUID"), N_("NAME")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON")},
        {NULL},
    };
    if (!gw_parse_options(arguments, NULL, entries, error))
        return FALSE;
    Report report = {0};
    g_autoptr(GwEngine) engine = gw_benchmark_dafont(device, gw_warn, &report.dafont, error);
    gboolean ok = engine != NULL && gw_benchmark_keywords(engine, &report.keywords, error);
    if (ok) {
        report.device = gw_engine_get_device_info(engine);
        (as_json ? print_json : print_table)(&report);
    }
    g_clear_pointer(&report.dafont.kernels, g_array_unref);
    g_clear_pointer(&report.keywords.kernels, g_array_unref);
    return ok;
}
