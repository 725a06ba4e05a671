/* Lays constants out as the kernels read them. */
#pragma once

#include "plan.h"

/* Output channels that one invocation of conv.comp makes. */
#define GW_CONV_BLOCK 16
#define GW_WINOGRAD_PLANES 36

gsize gw_packed_count(GwShape shape, GwPacking packing);

/* Writes gw_packed_count() floats. */
void gw_pack(const GwTensor *constant, GwPacking packing, float *packed);
