/* The C model against what PyTorch made of the same weights; models/train/ship.py stores that. */
#include "dafont.h"
#include "devices.h"

#include <math.h>

#define STORED 3
#define FIELD_SIZE ((gsize) GW_DAFONT_SIDE * GW_DAFONT_SIDE)

static float *read_stored(const char *name)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "data", "dafont-expected.safetensors", NULL);
    g_autoptr(GwWeights) stored = gw_weights_open(path, NULL);
    float *fields =
        gw_weights_read(stored, name, (GwShape){STORED, GW_DAFONT_SIDE, GW_DAFONT_SIDE, 1});
    g_assert_true(gw_weights_check(stored, NULL));
    return fields;
}

static void compare_with_pytorch(DeviceVariant variant, int batch)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GwDevice) device = open_test_device(variant);
    g_autofree char *path = gw_weights_locate(GW_DAFONT_WEIGHTS);
    g_autoptr(GwWeights) weights = gw_weights_open(path, &error);
    g_assert_no_error(error);
    g_autoptr(GwDaFont) model = gw_dafont_new(device, weights, STORED, batch, &error);
    g_assert_no_error(error);

    g_autofree float *references = read_stored("references");
    g_autofree float *reference_skeletons = read_stored("reference_skeletons");
    g_autofree float *skeletons = read_stored("skeletons");
    g_autofree float *expected = read_stored("fields");
    g_autofree float *fields = g_new(float, FIELD_SIZE *batch);
    for (gsize i = 0; i < FIELD_SIZE * batch; i++)
        fields[i] = skeletons[i % (FIELD_SIZE * STORED)];
    g_assert_true(gw_dafont_set_style(model, references, reference_skeletons, &error));
    g_assert_true(gw_dafont_draw(model, fields, fields, NULL, &error));

    /* Fields span -1 to 1, so the largest difference is also relative to their size. */
    double largest = 0;
    for (gsize i = 0; i < FIELD_SIZE * batch; i++)
        largest = fmax(largest, fabsf(fields[i] - expected[i % (FIELD_SIZE * STORED)]));
    g_test_message("largest difference: %g", largest);
    g_assert_cmpfloat(largest, <, 1e-3);
}

static void test_one_glyph(void)
{
    compare_with_pytorch(DEVICE_AS_IT_IS, 1);
}

static void test_batch(gconstpointer variant)
{
    compare_with_pytorch(GPOINTER_TO_INT(variant), 9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dafont/one-glyph", test_one_glyph);
    for (DeviceVariant variant = 0; variant < DEVICE_CRAMPED; variant++) {
        g_autofree char *path = g_strconcat("/dafont/", device_variant_name(variant), NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(variant), test_batch);
    }
    return g_test_run();
}
