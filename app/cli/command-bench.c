#include "commands.h"

#include "benchmark.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

static void print_table(const GwBenchmark *result)
{
    g_print("%s, %s\n", result->device.name, gw_device_kind_label(result->device.kind));
    g_print(_("First batch of %d, with start-up: %.3f s\n"), result->batch,
            result->first_batch_seconds);
    g_print(_("Each later glyph: %.3f ms\n"), 1000 * result->glyph_seconds);
    for (guint i = 0; i < result->kernels->len; i++) {
        GwKernelTime time = g_array_index(result->kernels, GwKernelTime, i);
        g_print("  %-16s %7.3f ms\n", time.kernel, 1000 * time.seconds);
    }
}

static void print_json(const GwBenchmark *result)
{
    JsonObject *report = json_object_new(), *kernels = json_object_new();
    json_object_set_string_member(report, "device", result->device.name);
    json_object_set_int_member(report, "batch", result->batch);
    json_object_set_double_member(report, "first_batch_seconds", result->first_batch_seconds);
    json_object_set_double_member(report, "glyph_seconds", result->glyph_seconds);
    for (guint i = 0; i < result->kernels->len; i++) {
        GwKernelTime time = g_array_index(result->kernels, GwKernelTime, i);
        json_object_set_double_member(kernels, time.kernel, time.seconds);
    }
    json_object_set_object_member(report, "kernel_seconds", kernels);
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, report);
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
    GwBenchmark result;
    if (!gw_parse_options(arguments, NULL, entries, error) || !gw_benchmark(device, &result, error))
        return FALSE;
    (as_json ? print_json : print_table)(&result);
    g_array_unref(result.kernels);
    return TRUE;
}
