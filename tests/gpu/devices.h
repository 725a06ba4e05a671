/* The test device in each of the ways that real ones differ. */
#pragma once

#include "device.h"

typedef enum {
    DEVICE_AS_IT_IS,
    DEVICE_PORTABLE,    /* takes the paths of a real GPU */
    DEVICE_MINIMAL,     /* has only what Vulkan guarantees */
    DEVICE_CRAMPED,     /* so small that dispatches are sliced and memory needs several blocks */
    DEVICE_COOPERATIVE, /* portable, with the device's own cooperative matrices */
    DEVICE_COOPERATIVE_CRAMPED,
    N_DEVICE_VARIANTS,
} DeviceVariant;

const char *device_variant_name(DeviceVariant variant);

/* Not every device and build has cooperative matrices. */
bool device_variant_exists(DeviceVariant variant);

/* Adds @test below @path for each variant that has room for a whole model, given as its data. */
void add_model_test(const char *path, GTestDataFunc test);

/* $GLYPHWRIGHT_TEST_DEVICE picks one, as --device does. */
GwDevice *open_test_device(DeviceVariant variant);
