#version 450
// Convolution as a matrix product. Each invocation holds ROWS pixels of 16 channels in registers.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

layout(constant_id = 2) const int SIZE = 1;
layout(constant_id = 3) const int QUADS_PER_TRIP = 1;

// gpu/pack.c stores the weights b in this order: plane, block of 16 outputs, tap, input, output.
// With several planes, as Winograd's method needs, each sample has weights of its own.
const int ROWS = 4, QUADS = 4, WEIGHTS = 4 * QUADS;

vec4 sums[ROWS][QUADS];

void accumulate(vec4 inputs[ROWS], int weights)
{
    UNROLLED(run, WEIGHTS / SHARE) {
        vec4 held = load_b(weights + run * SHARE + share_lane());
        UNROLLED(i, SHARE) {
            vec4 weight = shared_quad(held, i);
            int channel = (run * SHARE + i) / QUADS, q = (run * SHARE + i) % QUADS;
            UNROLLED(r, ROWS)
                sums[r][q] = fma(vec4(inputs[r][channel]), weight, sums[r][q]);
        }
    }
}

void main()
{
    int plane_rows = rows(result) / b.n;
    int blocks = ceiling_of(result.quads, QUADS), bands = ceiling_of(plane_rows, lanes() * ROWS);
    int block = workgroup() % blocks, band = workgroup() / blocks % bands;
    int plane = workgroup() / (blocks * bands);
    int first_row = plane * plane_rows + band * lanes() * ROWS + lane();
    int end_row = (plane + 1) * plane_rows;

    Place centres[ROWS];
    UNROLLED(r, ROWS) {
        centres[r] = place_of(Shape(result.n, result.h, result.w, 1),
                              min(first_row + r * lanes(), end_row - 1));
        UNROLLED(q, QUADS)
            sums[r][q] = vec4(0);
    }

    int weights = (plane * blocks + block) * SIZE * SIZE * a.quads * WEIGHTS;
    for (int tap = 0; tap < SIZE * SIZE; tap++) {
        int sources[ROWS];
        bool inside[ROWS];
        UNROLLED(r, ROWS) {
            int y = centres[r].y * stride + tap / SIZE - SIZE / 2;
            int x = centres[r].x * stride + tap % SIZE - SIZE / 2;
            inside[r] = SIZE == 1 || (uint(y) < uint(a.h) && uint(x) < uint(a.w));
            sources[r] = SIZE == 1 ? centres[r].row * a.quads
                                   : inside[r] ? index_of(a, centres[r].n, y, x, 0) : 0;
        }
        for (int quad = 0; quad < a.quads; quad += QUADS_PER_TRIP) {
            UNROLLED(step, QUADS_PER_TRIP) {
                vec4 inputs[ROWS];
                UNROLLED(r, ROWS)
                    inputs[r] = mix(vec4(0), load_a(sources[r] + quad + step), bvec4(inside[r]));
                accumulate(inputs, weights + (quad + step) * WEIGHTS);
            }
        }
        weights += a.quads * WEIGHTS;
    }

    UNROLLED(r, ROWS) {
        UNROLLED(q, QUADS) {
            int quad = min(block * QUADS + q, result.quads - 1);
            vec4 value = finish(sums[r][q], centres[r].row, quad);
            if (first_row + r * lanes() < end_row && block * QUADS + q < result.quads)
                results[centres[r].row * result.quads + quad] = value;
        }
    }
}
