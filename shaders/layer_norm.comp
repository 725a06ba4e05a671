#version 450
// Gives the channels of each pixel zero mean and unit variance.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

void main()
{
    int row = invocation(), start = row * a.quads;
    if (row >= rows(a))
        return;

    // Measuring from the first value keeps the one-pass variance from cancelling.
    float origin = load_a(start).x;
    vec4 sums = vec4(0), squares = vec4(0);
    for (int quad = 0; quad < a.quads; quad++) {
        vec4 value = load_a(start + quad) - origin;
        sums += value;
        squares += value * value;
    }
    float mean = sum_of(sums) / float(4 * a.quads);
    float scale = inversesqrt(max(sum_of(squares) / float(4 * a.quads) - mean * mean, 0) + epsilon);
    for (int quad = 0; quad < a.quads; quad++)
        finish_and_store((load_a(start + quad) - origin - mean) * scale, row, quad);
}
