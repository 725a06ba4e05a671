/* Finds drivers that compute wrongly without failing. Blocking. */
#pragma once

#include "device.h"
#include "graph.h"

/* Runs a small network on @device and compares its results with known ones. A pass is noted in the
 * user's cache, and holds until the driver or Glyphwright changes. A device that fails with
 * cooperative matrices is checked, and goes on, without them. */
bool gw_device_check(GwDevice *device, GError **error);

/* The network, which has no inputs; and whether @values are what its output should hold. */
GwTensor *gw_check_build(GwGraph *graph);
bool gw_check_judge(const GwTensor *output, const float *values);
