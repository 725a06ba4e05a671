// Convolution on a GPU's matrix units. Four subgroups each make a quarter of a square tile, from
// slices in 20 KiB of shared memory. The units take halves, so each float goes in as a high part
// and a low one, and three products give nearly all the precision of floats.
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require

layout(constant_id = 2) const int SPREAD = 1;

// GwMatrixUnit in gpu/device-limits.h.
layout(constant_id = 3) const int ROWS = 16;
layout(constant_id = 4) const int COLUMNS = 16;
layout(constant_id = 5) const int DEPTH = 16;

#define Inputs coopmat<float16_t, gl_ScopeSubgroup, ROWS, DEPTH, gl_MatrixUseA>
#define Filters coopmat<float16_t, gl_ScopeSubgroup, DEPTH, COLUMNS, gl_MatrixUseB>
#define Sums coopmat<float, gl_ScopeSubgroup, ROWS, COLUMNS, gl_MatrixUseAccumulator>

const int SIDE = 32 * SPREAD, DOWN = SIDE / 2 / ROWS, ACROSS = SIDE / 2 / COLUMNS;

// A line of a slice has this many octets of halves. One more spreads lines over the memory's banks.
const int SLICE = 4, PITCH = SLICE + 1;
const int LANES = int(gl_WorkGroupSize.x), LOADS = (SIDE * SLICE + LANES - 1) / LANES;

// Halves end at 65,504, and the models' features reach thousands even before Winograd's transform.
// So inputs shrink, and low parts, which would then vanish, grow and have sums of their own.
const float INPUT_GAIN = 1.0 / 128, LOW_GAIN = 1024;

// Where each part of a slice begins. In the end, the sums take their place.
const int LOW = SIDE * PITCH, INPUTS = 0, FILTERS = 2 * LOW;
shared uvec4 memory[4 * LOW];

uvec4 to_halves(mat2x4 octet)
{
    return uvec4(packHalf2x16(octet[0].xy), packHalf2x16(octet[0].zw), packHalf2x16(octet[1].xy),
                 packHalf2x16(octet[1].zw));
}

// What a half holds exactly, without the subnormals that a device may take for zero.
vec4 high_part(vec4 quad)
{
    vec4 cut = uintBitsToFloat(floatBitsToUint(quad) & 0xFFFFE000u);
    return mix(cut, vec4(0), lessThan(abs(quad), vec4(1.0 / 16384)));
}

void share(int place, mat2x4 octet)
{
    mat2x4 high = mat2x4(high_part(octet[0]), high_part(octet[1]));
    memory[place] = to_halves(high);
    memory[place + LOW] = to_halves((octet - high) * LOW_GAIN);
}

int loaded_line(int load) { return (load * LANES + lane()) / SLICE; }

Offset windows[LOADS];
int filters[LOADS];
mat2x4 loaded_inputs[LOADS], loaded_filters[LOADS];

void load_slice(int first_quad)
{
    UNROLLED(part, 2) {
        int quad = first_quad + 2 * (lane() % SLICE) + part;
        UNROLLED(i, LOADS) {
            loaded_inputs[i][part] = load_tap(windows[i], find_tap(quad));
            loaded_filters[i][part] = load_b(filters[i] + min(quad, filter_quads() - 1));
        }
    }
}

void share_slice()
{
    barrier();
    UNROLLED(i, LOADS) {
        int place = loaded_line(i) * PITCH + lane() % SLICE;
        if (loaded_line(i) < SIDE) {
            share(INPUTS + place, loaded_inputs[i] * INPUT_GAIN);
            share(FILTERS + place, loaded_filters[i]);
        }
    }
    barrier();
}

int own_row(int down) { return int(gl_SubgroupID) / 2 * (SIDE / 2) + down * ROWS; }
int own_column(int across) { return int(gl_SubgroupID) % 2 * (SIDE / 2) + across * COLUMNS; }

Sums sums[DOWN * ACROSS], low_sums[DOWN * ACROSS];

void multiply(int octet)
{
    UNROLLED(x, ACROSS) {
        Filters high, low;
        int line = FILTERS + own_column(x) * PITCH + octet;
        coopMatLoad(high, memory, line, PITCH, gl_CooperativeMatrixLayoutColumnMajor);
        coopMatLoad(low, memory, line + LOW, PITCH, gl_CooperativeMatrixLayoutColumnMajor);
        UNROLLED(y, DOWN) {
            Inputs part;
            int start = INPUTS + own_row(y) * PITCH + octet, own = y * ACROSS + x;
            coopMatLoad(part, memory, start + LOW, PITCH, gl_CooperativeMatrixLayoutRowMajor);
            low_sums[own] = coopMatMulAdd(part, high, low_sums[own]);
            coopMatLoad(part, memory, start, PITCH, gl_CooperativeMatrixLayoutRowMajor);
            low_sums[own] = coopMatMulAdd(part, low, low_sums[own]);
            sums[own] = coopMatMulAdd(part, high, sums[own]);
        }
    }
}

void store_sums(Tile tile)
{
    const int QUADS = SIDE / 4;
    UNROLLED(i, DOWN * ACROSS)
        sums[i] = sums[i] + low_sums[i] * (1 / LOW_GAIN);
    barrier();
    UNROLLED(y, DOWN)
        UNROLLED(x, ACROSS)
            coopMatStore(sums[y * ACROSS + x], memory, own_row(y) * QUADS + own_column(x) / 4,
                         QUADS, gl_CooperativeMatrixLayoutRowMajor);
    barrier();
    for (int i = lane(); i < SIDE * QUADS; i += LANES)
        store(tile, uintBitsToFloat(memory[i]) / INPUT_GAIN, tile.first_row + i / QUADS,
              tile.first_quad + i % QUADS);
}

void main()
{
    Tile tile = find_tile(SIDE);
    UNROLLED(i, LOADS) {
        windows[i] = find_window(tile, tile.first_row + loaded_line(i));
        filters[i] = find_filter(tile, 4 * tile.first_quad + loaded_line(i));
    }
    UNROLLED(i, DOWN * ACROSS)
        sums[i] = low_sums[i] = Sums(0);

    load_slice(0);
    for (int done = 0; done < filter_quads(); done += 2 * SLICE) {
        share_slice();
        // The next slice is on its way while this one is multiplied.
        load_slice(done + 2 * SLICE);
        UNROLLED(k, 8 * SLICE / DEPTH)
            multiply(k * DEPTH / 8);
    }
    store_sums(tile);
}
