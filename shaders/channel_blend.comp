#version 450
// Blends the samples of b, channel by channel, by the softmax of their scores a.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

void main()
{
    Place own;
    if (!find_own_place(own))
        return;

    vec4 peak = vec4(-1e30), sum = vec4(0), total = vec4(0);
    for (int k = 0; k < b.n; k++)
        peak = max(peak, load_a(index_of(a, own.n, 0, k, own.quad)));
    for (int k = 0; k < b.n; k++) {
        vec4 weight = exp(load_a(index_of(a, own.n, 0, k, own.quad)) - peak);
        sum += weight * load_b(index_of(b, k, own.y, own.x, own.quad));
        total += weight;
    }
    finish_and_store(sum / total, own.row, own.quad);
}
