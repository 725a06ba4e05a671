/* All that a plan may know of a device. */
#pragma once

#include <glib.h>

/* Every kernel is compiled in each of these ways. */
typedef enum {
    GW_DIALECT_SOFTWARE, /* texel fetches and subgroup shuffles, tuned for lavapipe */
    GW_DIALECT_PORTABLE, /* core Vulkan 1.0 with six storage buffers */
    GW_DIALECT_MINIMAL,  /* the same with four, so less is fused */
} GwDialect;

/* The cooperative matrices that a subgroup multiplies: halves, with sums in floats. */
typedef struct {
    int subgroup_size; /* zero where there are none */
    int rows, columns, depth;
} GwMatrixUnit;

typedef struct {
    GwDialect dialect;
    int team_size;       /* invocations in a workgroup that shares its loads */
    int busy_workgroups; /* enough to keep the device busy */
    guint32 max_workgroups;
    gsize max_binding_bytes;
    gsize max_block_bytes;
    gsize alignment;
    GwMatrixUnit matrix_unit; /* for the portable dialect */
} GwLimits;

static inline bool gw_limits_use_matrices(const GwLimits *limits)
{
    return limits->dialect == GW_DIALECT_PORTABLE && limits->matrix_unit.subgroup_size > 0;
}

/* What every Vulkan device offers. */
constexpr GwLimits GW_GUARANTEED_LIMITS = {GW_DIALECT_MINIMAL, 32, 512, 65535, (gsize) 128 << 20,
                                           (gsize) 1 << 30,    256};
