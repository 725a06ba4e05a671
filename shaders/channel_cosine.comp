#version 450
// For each channel, the cosine between the map of each sample of a and of each sample of b.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

void main()
{
    Place own;
    if (!find_own_place(own))
        return;

    vec4 products = vec4(0), squares_a = vec4(1e-6), squares_b = vec4(1e-6);
    for (int position = 0; position < positions(a); position++) {
        vec4 left = load_a((own.n * positions(a) + position) * a.quads + own.quad);
        vec4 right = load_b((own.x * positions(a) + position) * a.quads + own.quad);
        products += left * right;
        squares_a += left * left;
        squares_b += right * right;
    }
    finish_and_store(products * inversesqrt(squares_a) * inversesqrt(squares_b), own.row, own.quad);
}
