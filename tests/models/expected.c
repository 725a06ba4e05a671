#include "expected.h"

#include <math.h>

static GwWeights *open_or_fail(const char *path)
{
    g_autoptr(GError) error = nullptr;
    GwWeights *weights = gw_weights_open(path, &error);
    g_assert_no_error(error);
    return weights;
}

GwWeights *open_shipped(const char *name)
{
    g_autofree char *path = gw_weights_locate(name);
    return open_or_fail(path);
}

GwWeights *open_expected(const char *name, const char *digest)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", name, nullptr);
    GwWeights *expected = open_or_fail(path);
    if (digest != nullptr && g_strcmp0(gw_weights_get_metadata(expected, "weights"), digest) != 0)
        g_error("%s belongs to other weights; run python -m models.train.fixtures", name);
    return expected;
}

float *read_expected(GwWeights *expected, const char *name, GwShape shape)
{
    g_autoptr(GError) error = nullptr;
    float *values = gw_weights_read(expected, name, shape);
    gw_weights_check(expected, &error);
    g_assert_no_error(error);
    return values;
}

void assert_close(const float *got, gsize stride, const float *expected, gsize count,
                  double tolerance)
{
    double largest = 0;
    for (gsize i = 0; i < count; i++) {
        g_assert_true(isfinite(got[i * stride]));
        largest = fmax(largest, fabsf(got[i * stride] - expected[i]));
    }
    g_test_message("largest difference: %g", largest);
    g_assert_cmpfloat(largest, <, tolerance);
}
