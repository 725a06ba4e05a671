/* safetensors, the JSON of its header, and the list of impressions in that. */
#include "fuzz.h"
#include "impressions.h"
#include "weights.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *path = fuzz_file(data, size);
    g_autoptr(GwWeights) weights = gw_weights_open(path, NULL);
    if (weights == NULL)
        return 0;
    g_free(gw_weights_read(weights, "kernel", (GwShape){2, 1, 3, 2}));
    float sums[128] = {0};
    gw_weights_add_row(weights, "vectors", (GwShape){2, 1, 1, G_N_ELEMENTS(sums)}, 1, sums);
    g_autoptr(GwImpressions) impressions = gw_impressions_open(path, NULL);
    if (impressions != NULL)
        gw_impressions_lookup(impressions, "heavy");
    return 0;
}
