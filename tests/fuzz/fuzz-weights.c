/* safetensors, the JSON of its header, and the list of impressions in that; or else the JSON
 * that describes a BERT. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "bert.h"
#include "fuzz.h"
#include "impressions.h"
#include "weights.h"

#include <dlfcn.h>
#include <json-glib/json-glib.h>
#include <stdlib.h>

void __lsan_disable(), __lsan_enable(); /* NOLINT(bugprone-reserved-identifier) */

/* JSON-GLib loses the second of two values in a text, which is no leak of ours. */
gboolean json_parser_load_from_data(JsonParser *parser, const char *data, gssize length,
                                    GError **error)
{
    /* NOLINTNEXTLINE(readability-redundant-parentheses): typeof needs them. */
    typeof(json_parser_load_from_data) *load = dlsym(RTLD_NEXT, __func__);
    __lsan_disable();
    bool ok = load(parser, data, length, error);
    __lsan_enable();
    return ok;
}

static char *folder, *config;

static void remove_folder()
{
    unlink(config);
    rmdir(folder);
}

/* A folder whose config.json is the file at @path, which is the same for every input. */
static const char *get_bert_folder(const char *path)
{
    if (folder == nullptr) {
        folder = g_dir_make_tmp(nullptr, nullptr);
        config = g_build_filename(folder, "config.json", nullptr);
        g_assert_true(symlink(path, config) == 0 && atexit(remove_folder) == 0);
    }
    return folder;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *path = fuzz_file(data, size);
    g_assert_null(gw_bert_open(get_bert_folder(path), nullptr));
    g_autoptr(GwWeights) weights = gw_weights_open(path, nullptr);
    if (weights == nullptr)
        return 0;
    g_free(gw_weights_read(weights, "kernel", (GwShape){2, 1, 3, 2}));
    float sums[128] = {};
    gw_weights_add_row(weights, "vectors", (GwShape){2, 1, 1, G_N_ELEMENTS(sums)}, 1, sums);
    g_autoptr(GwImpressions) impressions = gw_impressions_open(path, nullptr);
    if (impressions != nullptr)
        gw_impressions_lookup(impressions, "heavy");
    return 0;
}
