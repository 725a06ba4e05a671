/* Times whole jobs, each as a process of its own. Blocking. */
#pragma once

#include "device.h"

typedef struct {
    const char *name, *title; /* for scripts, and translated */
    double seconds, peak_bytes;
} GwJobTime;

/* An array of GwJobTime. The jobs that take minutes on a processor are left out unless @is_long. */
GArray *gw_bench_jobs(const GwDeviceInfo *device, bool has_keywords, bool is_long, GError **error);
