// Convolution on a processor. An invocation makes rows in sets of four, which are the components of
// each sum. A fetch is a call that empties the registers, so each trip fetches, then multiplies.

int own_row(Tile tile, int set, int r) { return tile.first_row + (4 * set + r) * lanes() + lane(); }

// Each column of `sums` is a channel.
void store_rows(Tile tile, int set, mat4 sums, int quad)
{
    mat4 by_row = transpose(sums);
    UNROLLED(r, 4)
        store(tile, by_row[r], own_row(tile, set, r), quad);
}

#ifdef HOLDS_INPUTS

// The filters have one tap, of this many quads. More sets share the cost of fetching them.
layout(constant_id = 2) const int HELD_QUADS = 1;
layout(constant_id = 3) const int SETS = 1;

// Outputs of one trip: enough to repay its overhead, and few enough for the instruction cache.
const int TRIP_OUTPUTS = HELD_QUADS <= 8 ? 4 : HELD_QUADS <= 16 ? 2 : 1;
const int TRIP_FETCHES = (TRIP_OUTPUTS * HELD_QUADS + SHARE - 1) / SHARE;

// Filters come from main memory. Dealt into piles, they make eight streams, whose waits overlap.
vec4 load_dealt(int index)
{
    int pile_quads = (b.n * 4 * result.quads * HELD_QUADS + 7) >> 3;
    return load_b((index & 7) * pile_quads + (index >> 3));
}

// Fetches its rows once, and passes every filter of the block over them.
void main()
{
    Tile tile = find_tile(4 * SETS * lanes());
    mat4 inputs[SETS][HELD_QUADS];
    UNROLLED(set, SETS) {
        UNROLLED(i, HELD_QUADS) {
            mat4 by_row;
            UNROLLED(r, 4)
                by_row[r] = load_a(min(own_row(tile, set, r), tile.end_row - 1) * HELD_QUADS + i);
            inputs[set][i] = transpose(by_row);
        }
    }

    int quad = tile.first_quad, filters = find_filter(tile, 4 * quad);
    do {
        mat4 sums[SETS];
        UNROLLED(set, SETS)
            sums[set] = mat4(0);
        int done = 0;
        [[dont_unroll]] do {
            vec4 weights[TRIP_FETCHES];
            UNROLLED(i, TRIP_FETCHES)
                weights[i] = load_dealt(filters + min(i * SHARE + share_lane(),
                                                      TRIP_OUTPUTS * HELD_QUADS - 1));
            // An index that varies would put the sums in slow memory, so they move up instead.
            UNROLLED(set, SETS)
                UNROLLED(c, 4 - TRIP_OUTPUTS)
                    sums[set][c] = sums[set][c + TRIP_OUTPUTS];
            UNROLLED(i, HELD_QUADS) {
                UNROLLED(c, TRIP_OUTPUTS) {
                    int item = c * HELD_QUADS + i, last = 4 - TRIP_OUTPUTS + c;
                    vec4 weight = shared_quad(weights[item / SHARE], item % SHARE);
                    UNROLLED(set, SETS) {
                        vec4 part = inputs[set][i] * weight;
                        sums[set][last] = i == 0 ? part : sums[set][last] + part;
                    }
                }
            }
            filters += TRIP_OUTPUTS * HELD_QUADS;
            done += TRIP_OUTPUTS;
        } while (done < 4);
        UNROLLED(set, SETS)
            store_rows(tile, set, sums[set], quad);
    } while (++quad < min(tile.first_quad + block_quads, result.quads));
}

#else

// A line of the cache.
const int TRIP_QUADS = 4;

// For filters of any length: holds the sums of 16 channels, and passes the inputs over them.
void main()
{
    Tile tile = find_tile(4 * lanes());
    Offset windows[4];
    mat4 sums[4];
    UNROLLED(i, 4) {
        windows[i] = find_window(tile, own_row(tile, 0, i));
        sums[i] = mat4(0);
    }
    int filters[2];
    UNROLLED(half_block, 2)
        filters[half_block] =
            find_filter(tile, 4 * tile.first_quad + half_block * SHARE + share_lane());

    int quad = 0;
    do {
        mat4 inputs[TRIP_QUADS];
        vec4 weights[2][TRIP_QUADS];
        UNROLLED(i, TRIP_QUADS) {
            mat4 by_row;
            UNROLLED(r, 4)
                by_row[r] = load_tap(windows[r], find_tap(quad));
            inputs[i] = transpose(by_row);
            UNROLLED(half_block, 2)
                weights[half_block][i] =
                    load_b(filters[half_block] + min(quad, filter_quads() - 1));
            quad++;
        }
        UNROLLED(c, 16)
            UNROLLED(i, TRIP_QUADS)
                sums[c / 4][c % 4] += inputs[i] * shared_quad(weights[c / SHARE][i], c % SHARE);
    } while (quad < filter_quads());

    UNROLLED(i, 4)
        store_rows(tile, 0, sums[i], tile.first_quad + i);
}

#endif
