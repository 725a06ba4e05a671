#version 450
// Gives the channels of each pixel zero mean and unit variance.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"
#include "split.glsl"

void main()
{
    int row = invocation() / SPLIT, start = min(row, rows(a) - 1) * a.quads;

    // Measuring from the first value keeps the one-pass variance from cancelling.
    float origin = load_a(start).x;
    vec4 sums = vec4(0), squares = vec4(0);
    for (int quad = own_part(); quad < a.quads; quad += SPLIT) {
        vec4 value = load_a(start + quad) - origin;
        sums += value;
        squares += value * value;
    }
    vec2 means = split_sum(vec4(sum_of(sums), sum_of(squares), 0, 0)).xy / float(4 * a.quads);
    float scale = inversesqrt(max(means.y - means.x * means.x, 0) + epsilon);
    for (int quad = own_part(); quad < a.quads && row < rows(a); quad += SPLIT)
        finish_and_store((load_a(start + quad) - origin - means.x) * scale, row, quad);
}
