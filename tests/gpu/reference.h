/* Plain C versions of the graph's operations, in double precision. */
#pragma once

#include "graph-private.h"

/* Computes every tensor of @graph. @inputs maps each input tensor to its floats.
 * Returns an array of double arrays, by tensor index. */
GPtrArray *reference_evaluate(const GwGraph *graph, GHashTable *inputs);
