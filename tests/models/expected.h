/* The shipped weights, and what PyTorch made of them. */
#pragma once

#include "weights.h"

GwWeights *open_shipped(const char *name);

/* The file @name in tests/data. Given a @digest, it must have been made from those weights. */
GwWeights *open_expected(const char *name, const char *digest);

float *read_expected(GwWeights *expected, const char *name, GwShape shape);

/* Compares every @stride-th value of @got with the @count that are @expected. */
void assert_close(const float *got, gsize stride, const float *expected, gsize count,
                  double tolerance);
