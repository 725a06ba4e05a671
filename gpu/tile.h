/* Divides a matrix product among workgroups, in the way that suits a device. */
#pragma once

#include "plan.h"

/* Sets the kernel, constants and workgroups of a @step whose sizes and cost are known. Returns
 * whether that kernel wants its filters dealt, as in pack.h. */
bool gw_tile_product(GwStep *step, const GwLimits *limits);
