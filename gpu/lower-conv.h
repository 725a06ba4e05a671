/* Chooses a convolution's method and tiles. */
#pragma once

#include "steps.h"

/* Completes @step, which has its sources and epilogue, and emits any that must come before it. */
void gw_lower_conv(GwPlan *plan, const GwChain *chain, const GwLimits *limits, GwStep *step);
