/* Chooses the kernels for a chain of operations. */
#pragma once

#include "fuse.h"
#include "plan.h"

/* Appends the chain's steps and slots to @plan. Its sources must have been lowered before it. */
void gw_lower(GwPlan *plan, const GwChain *chain, const GwLimits *limits);
