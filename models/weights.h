/* Reads a safetensors file. One thread at a time. */
#pragma once

#include "graph.h"

#define GW_WEIGHTS_ERROR (gw_weights_error_quark())

typedef enum {
    GW_WEIGHTS_ERROR_MISSING,
    GW_WEIGHTS_ERROR_DAMAGED,
} GwWeightsError;

GQuark gw_weights_error_quark();

typedef struct GwWeights GwWeights;

/* The path of the weights file @name: in $GLYPHWRIGHT_WEIGHTS if that is set, else among those
 * that came with the program. */
char *gw_weights_locate(const char *name);

/* For the other files that a model comes with, so that they fail in the same words. */
GMappedFile *gw_weights_map(const char *path, GError **error);
void gw_weights_set_damaged(GError **error, const char *path);

/* Checks the tensor data against the "sha256" of the file's metadata, where it has one. */
GwWeights *gw_weights_open(const char *path, GError **error);
void gw_weights_free(GwWeights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWeights, gw_weights_free)

/* The SHA-256 of the tensor data, in hexadecimal. */
const char *gw_weights_get_digest(const GwWeights *weights);

/* nullptr where the file has none of that @name. */
const char *gw_weights_get_metadata(const GwWeights *weights, const char *name);

/* New values of the F16 or F32 tensor @name, channels last. PyTorch's [c], [n, c] and
 * [n, c, h, w] are read as [1, 1, 1, c], [n, 1, 1, c] and [n, h, w, c].
 *
 * A tensor that is absent or has another shape reads as zeros and fails gw_weights_check(), so
 * that a model can be built straight through and checked once. */
float *gw_weights_read(GwWeights *weights, const char *name, GwShape shape);

/* Adds one @row of the @table [n, 1, 1, c] to @sums, and leaves the rest of it unread. */
void gw_weights_add_row(GwWeights *weights, const char *name, GwShape table, int row, float *sums);

/* Reads nothing, but fails the check as reading would for an absent or misshapen tensor. */
void gw_weights_expect(GwWeights *weights, const char *name, GwShape shape);

bool gw_weights_check(const GwWeights *weights, GError **error);
