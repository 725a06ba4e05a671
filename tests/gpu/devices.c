#include "devices.h"

const char *device_variant_name(DeviceVariant variant)
{
    static const char *const names[] = {"as-it-is", "portable",    "minimal",
                                        "cramped",  "cooperative", "cooperative-cramped"};
    return names[variant];
}

static bool is_cramped(DeviceVariant variant)
{
    return variant == DEVICE_CRAMPED || variant == DEVICE_COOPERATIVE_CRAMPED;
}

static GwMatrixUnit find_matrix_unit()
{
    g_autoptr(GwDevice) device = gw_device_open(g_getenv("GLYPHWRIGHT_TEST_DEVICE"), nullptr);
    g_assert_nonnull(device);
    return gw_device_get_limits(device)->matrix_unit;
}

bool device_variant_exists(DeviceVariant variant)
{
    return variant < DEVICE_COOPERATIVE || find_matrix_unit().subgroup_size > 0;
}

void add_model_test(const char *path, GTestDataFunc test)
{
    for (DeviceVariant variant = 0; variant < N_DEVICE_VARIANTS; variant++) {
        if (is_cramped(variant) || !device_variant_exists(variant))
            continue;
        g_autofree char *whole = g_strconcat(path, "/", device_variant_name(variant), nullptr);
        g_test_add_data_func(whole, GINT_TO_POINTER(variant), test);
    }
}

GwDevice *open_test_device(DeviceVariant variant)
{
    GwLimits limits = GW_GUARANTEED_LIMITS;
    if (variant != DEVICE_MINIMAL)
        limits.dialect = GW_DIALECT_PORTABLE;
    if (variant >= DEVICE_COOPERATIVE)
        limits.matrix_unit = find_matrix_unit();
    if (is_cramped(variant)) {
        limits.busy_workgroups = 1;
        limits.max_workgroups = 7;
        limits.max_block_bytes = 1500 << 10;
    }
    g_autoptr(GError) error = nullptr;
    GwDevice *device =
        gw_device_open_limited(g_getenv("GLYPHWRIGHT_TEST_DEVICE"),
                               variant == DEVICE_AS_IT_IS ? nullptr : &limits, &error);
    g_assert_no_error(error);
    return device;
}
