#include "tile.h"

#include "steps.h"

/* Inputs that conv_software.glsl holds must fit a core's first cache, and serve enough outputs.
 * Each length is a pipeline of its own, which a cheap product does not repay. */
constexpr int MAX_HELD_QUADS = 64;
constexpr int MIN_HELD_BLOCK = 16;
constexpr double MIN_HELD_COST = 8e6;

/* As in conv_tiled.glsl and conv_cooperative.glsl. */
constexpr int SMALL_TILE = 32;
constexpr int COOPERATING_SUBGROUPS = 4;

static int count_plane_rows(const GwStep *step)
{
    return gw_rows_of(step->sizes.result) / step->sizes.b.n;
}

static int count_workgroups(const GwStep *step, int band_rows, int block_quads)
{
    return step->sizes.b.n * gw_ceiling_of(count_plane_rows(step), band_rows) *
           gw_ceiling_of(step->sizes.result.c, block_quads);
}

static bool tile_for_software(GwStep *step, const GwLimits *limits)
{
    GwKernelSizes *sizes = &step->sizes;
    int band_rows = 4 * limits->team_size;
    bool holds =
        sizes->window_h == 1 && sizes->a.c <= MAX_HELD_QUADS && step->cost >= MIN_HELD_COST;
    sizes->block_quads = 4;
    if (holds) {
        int sets = 2 * sizes->a.c <= MAX_HELD_QUADS && count_plane_rows(step) > band_rows ? 2 : 1;
        band_rows *= sets;
        int bands = count_workgroups(step, band_rows, sizes->result.c);
        int blocks = MIN(gw_ceiling_of(limits->busy_workgroups, bands),
                         gw_ceiling_of(sizes->result.c, MIN_HELD_BLOCK));
        sizes->block_quads = gw_ceiling_of(sizes->result.c, blocks);
        step->kernel = "conv_held";
        step->constants.options[0] = sizes->a.c;
        step->constants.options[1] = sets;
    }
    step->constants.lanes = limits->team_size;
    step->workgroups = count_workgroups(step, band_rows, sizes->block_quads);
    return holds;
}

/* Large tiles load less, but only small ones give a small product enough workgroups. */
static void tile_for_gpu(GwStep *step, const GwLimits *limits)
{
    GwMatrixUnit unit = limits->matrix_unit;
    /* Intel's units have this shape, and too few registers for the sums of a large tile. */
    bool holds_large = !gw_limits_use_matrices(limits) || unit.rows >= unit.depth;
    bool fills_large =
        step->sizes.result.c > SMALL_TILE / 4 &&
        count_workgroups(step, 2 * SMALL_TILE, SMALL_TILE / 2) >= limits->busy_workgroups;
    int spread = holds_large && fills_large ? 2 : 1;
    step->constants.options[0] = spread;
    step->sizes.block_quads = spread * SMALL_TILE / 4;
    step->workgroups = count_workgroups(step, spread * SMALL_TILE, step->sizes.block_quads);

    if (gw_limits_use_matrices(limits)) {
        step->kernel = "conv_cooperative";
        step->constants.lanes = COOPERATING_SUBGROUPS * unit.subgroup_size;
        step->constants.options[1] = unit.rows;
        step->constants.options[2] = unit.columns;
        step->constants.options[3] = unit.depth;
        step->subgroup_size = unit.subgroup_size;
    }
}

bool gw_tile_product(GwStep *step, const GwLimits *limits)
{
    step->kernel = "conv";
    if (limits->dialect == GW_DIALECT_SOFTWARE)
        return tile_for_software(step, limits);
    tile_for_gpu(step, limits);
    return false;
}
