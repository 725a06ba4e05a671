/* Times DA-Font on a device, with four skeleton letters as references. Blocking. */
#pragma once

#include "program.h"

typedef struct {
    GwDeviceInfo device;
    int batch;
    double first_batch_seconds; /* from opening the weights */
    double glyph_seconds;       /* in later batches */
    GArray *kernels;            /* GwKernelTime: each kernel's total for one glyph, largest first */
} GwBenchmark;

/* The caller frees the kernels. */
gboolean gw_benchmark(const char *device_name, GwBenchmark *result, GError **error);
