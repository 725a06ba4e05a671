#version 450
// Blends the samples of b, channel by channel, by the softmax of their scores a.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

// All positions have the same weights, so an invocation makes several.
const int POSITIONS = 4;

void main()
{
    Place own = place_of(Shape(0, 1, ceiling_of(positions(b), POSITIONS), b.quads), invocation());
    if (own.n >= result.n)
        return;

    vec4 peak = vec4(-1e30), total = vec4(0), sums[POSITIONS];
    int k = 0, own_positions[POSITIONS];
    UNROLLED(i, POSITIONS) {
        own_positions[i] = min(own.x * POSITIONS + i, positions(b) - 1);
        sums[i] = vec4(0);
    }
    do {
        peak = max(peak, load_a(index_of(a, own.n, 0, k, own.quad)));
    } while (++k < b.n);
    do {
        vec4 weight = exp(load_a(index_of(a, own.n, 0, --k, own.quad)) - peak);
        UNROLLED(i, POSITIONS)
            sums[i] += weight * load_b(index_of(b, k, 0, own_positions[i], own.quad));
        total += weight;
    } while (k > 0);
    UNROLLED(i, POSITIONS)
        finish_and_store(sums[i] / total, own.n * positions(b) + own_positions[i], own.quad);
}
