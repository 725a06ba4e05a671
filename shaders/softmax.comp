#version 450
// Softmax over the channels of each pixel.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

void main()
{
    int row = invocation(), start = row * a.quads;
    if (row >= rows(a))
        return;

    float peak = load_a(start).x, total = 0;
    for (int quad = 0; quad < a.quads; quad++)
        peak = max(peak, max_of(load_a(start + quad)));
    for (int quad = 0; quad < a.quads; quad++)
        total += sum_of(exp(load_a(start + quad) - peak));
    for (int quad = 0; quad < a.quads; quad++)
        finish_and_store(exp(load_a(start + quad) - peak) / total, row, quad);
}
