#include "samples.h"

GArray *gw_samples_new()
{
    return g_array_new(false, false, sizeof(float));
}

void gw_samples_add(GArray *samples, float value)
{
    g_array_append_val(samples, value);
}

static int compare_floats(gconstpointer a, gconstpointer b)
{
    return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

float gw_samples_take_median(GArray *samples, float otherwise)
{
    g_autoptr(GArray) sorted = samples;
    if (sorted->len == 0)
        return otherwise;
    g_array_sort(sorted, compare_floats);
    return (g_array_index(sorted, float, (sorted->len - 1) / 2) +
            g_array_index(sorted, float, sorted->len / 2)) /
           2;
}
