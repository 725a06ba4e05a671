/* A graph made ready on a device. Calls may block, and belong to the device's thread. */
#pragma once

#include "device.h"
#include "graph.h"

#include <gio/gio.h>

typedef struct GwProgram GwProgram;

/* Plans @graph and uploads its constants. Both @device and @graph must outlive the program. */
GwProgram *gw_program_new(GwDevice *device, const GwGraph *graph, GError **error);
void gw_program_free(GwProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProgram, gw_program_free)

/* An input keeps its values until it is written again. */
bool gw_program_write(GwProgram *program, const GwTensor *input, const float *values,
                      GError **error);

/* Writes an @output of the last run to an @input of its shape, without leaving the device. */
void gw_program_feed_back(GwProgram *program, const GwTensor *output, const GwTensor *input);

/* Runs the set-up stage too, the first time and after one of its inputs was written. */
bool gw_program_run(GwProgram *program, GCancellable *cancellable, GError **error);

/* Fails if a value is not finite. */
bool gw_program_read(GwProgram *program, const GwTensor *output, float *values, GError **error);

typedef struct {
    const char *kernel;
    double seconds;
    double flops; /* of products; zero for a kernel that mostly moves data */
} GwKernelTime;

/* Runs the run stage once more between timestamps. Returns an array of GwKernelTime, one for each
 * dispatch. */
GArray *gw_program_profile(GwProgram *program, GError **error);
