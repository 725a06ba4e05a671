/* Gathers a graph's operations into chains, each of which one kernel can finish. */
#pragma once

#include "graph-private.h"

constexpr int GW_MAX_EPILOGUE = 4;

typedef struct {
    GwOp op;
    const GwTensor *operand; /* nullptr for a function of one value */
} GwEpilogueOp;

typedef struct {
    const GwTensor *head; /* if element-wise, it is also the first of the epilogue */
    const GwTensor *result;
    GwEpilogueOp epilogue[GW_MAX_EPILOGUE];
    int length, operands;
} GwChain;

/* An array of GwChain for all that the outputs need, in an order in which they can run. */
GArray *gw_fuse(const GwGraph *graph, int max_operands);
