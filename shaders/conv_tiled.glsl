// Convolution on a GPU. A workgroup of 8 by 8 invocations makes a square tile, and passes slices of
// its inputs and filters through shared memory. It needs 9 KiB of that, and no subgroup operations.

// An invocation makes 4 * SPREAD rows of SPREAD quads.
layout(constant_id = 2) const int SPREAD = 1;

const int ACROSS = 8, SIDE = 4 * SPREAD * ACROSS, SLICE = 8 / SPREAD;

// Each invocation loads the same quad of a slice for four rows and four filters, this far apart.
const int LOAD_STEP = SIDE / 4;

// The odd length spreads the quads of one row over the memory's banks.
shared vec4 input_slice[SLICE][SIDE + 1], filter_slice[SLICE][SIDE + 1];

// Neighbouring invocations read neighbouring places.
int place_filter(int channel) { return channel % 4 * (SIDE / 4) + channel / 4; }

void main()
{
    Tile tile = find_tile(SIDE);
    int loaded_quad = lane() % SLICE, loaded_line = lane() / SLICE;
    int own_quad = lane() % ACROSS, own_row = lane() / ACROSS;

    Offset windows[4];
    int filters[4];
    vec4 inputs[4], weights[4], sums[4 * SPREAD][SPREAD];
    UNROLLED(i, 4) {
        windows[i] = find_window(tile, tile.first_row + loaded_line + i * LOAD_STEP);
        filters[i] = find_filter(tile, 4 * tile.first_quad + loaded_line + i * LOAD_STEP);
        inputs[i] = load_tap(windows[i], find_tap(loaded_quad));
        weights[i] = load_b(filters[i] + min(loaded_quad, filter_quads() - 1));
    }
    UNROLLED(r, 4 * SPREAD)
        UNROLLED(q, SPREAD)
            sums[r][q] = vec4(0);

    for (int done = 0; done < filter_quads(); done += SLICE) {
        barrier();
        UNROLLED(i, 4) {
            input_slice[loaded_quad][loaded_line + i * LOAD_STEP] = inputs[i];
            filter_slice[loaded_quad][place_filter(loaded_line + i * LOAD_STEP)] = weights[i];
        }
        barrier();

        // The next slice is on its way while this one is multiplied.
        int next = done + SLICE + loaded_quad;
        UNROLLED(i, 4) {
            inputs[i] = load_tap(windows[i], find_tap(next));
            weights[i] = load_b(filters[i] + min(next, filter_quads() - 1));
        }
        for (int k = 0; k < SLICE; k++) {
            mat4 block[SPREAD];
            UNROLLED(q, SPREAD) {
                UNROLLED(c, 4)
                    block[q][c] = filter_slice[k][c * (SIDE / 4) + q * ACROSS + own_quad];
                block[q] = transpose(block[q]);
            }
            UNROLLED(r, 4 * SPREAD) {
                vec4 row = input_slice[k][r * ACROSS + own_row];
                UNROLLED(q, SPREAD)
                    UNROLLED(i, 4)
                        sums[r][q] = fma(block[q][i], vec4(row[i]), sums[r][q]);
            }
        }
    }

    UNROLLED(r, 4 * SPREAD)
        UNROLLED(q, SPREAD)
            store(tile, sums[r][q], tile.first_row + r * ACROSS + own_row,
                  tile.first_quad + q * ACROSS + own_quad);
}
