#version 450
// For each channel, the cosine between the map of each sample of a and of each sample of b.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"
#include "split.glsl"

void main()
{
    Place own = place_of(result, invocation() / SPLIT);
    int n = min(own.n, result.n - 1);

    vec4 products = vec4(0), squares_a = vec4(0), squares_b = vec4(0);
    for (int position = own_part(); position < positions(a); position += SPLIT) {
        vec4 left = load_a((n * positions(a) + position) * a.quads + own.quad);
        vec4 right = load_b((own.x * positions(a) + position) * a.quads + own.quad);
        products += left * right;
        squares_a += left * left;
        squares_b += right * right;
    }
    vec4 cosine = split_sum(products) * inversesqrt(split_sum(squares_a) + 1e-6) *
                  inversesqrt(split_sum(squares_b) + 1e-6);
    if (own.n == n && own_part() == 0)
        finish_and_store(cosine, own.row, own.quad);
}
