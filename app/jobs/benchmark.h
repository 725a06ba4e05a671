/* Times the models on a device. Blocking. */
#pragma once

#include "engine.h"
#include "program.h"

/* The kernels are GwKernelTime, each one's total, largest first. The caller frees them. */

typedef struct {
    int batch;
    double first_batch_seconds; /* from opening the weights */
    double glyph_seconds;       /* in later batches */
    GArray *kernels;            /* for one glyph */
} GwDaFontTimes;

typedef struct {
    int steps;
    double bert_seconds;           /* from opening its weights */
    double first_sampling_seconds; /* from opening GRIF-DM's weights */
    double sampling_seconds;       /* of a later candidate */
    GArray *kernels;               /* for one pass of the U-Net */
} GwKeywordTimes;

/* With four skeleton letters as references. Returns the engine that it opened. */
GwEngine *gw_benchmark_dafont(const char *device_name, GwWarnFunc warn, GwDaFontTimes *times,
                              GError **error);

/* With the default steps and guidance, on an engine that has read no keywords yet. Where
 * their weights are missing, it warns and leaves @times without kernels. */
bool gw_benchmark_keywords(GwEngine *engine, GwKeywordTimes *times, GError **error);
