#version 450
// The product of two computed matrices. Products with weights go through conv.comp.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

layout(constant_id = 2) const bool TRANSPOSED = false;

void main()
{
    Place own;
    if (!find_own_place(own))
        return;

    int start = min(own.n, b.n - 1) * positions(b) * b.quads;
    vec4 sum = vec4(0);
    for (int quad = 0; quad < a.quads; quad++) {
        mat4 block;
        UNROLLED(i, 4)
            block[i] = load_b(start + (TRANSPOSED ? (4 * own.quad + i) * b.quads + quad
                                                  : (4 * quad + i) * b.quads + own.quad));
        vec4 left = load_a(own.row * a.quads + quad);
        sum += TRANSPOSED ? left * block : block * left;
    }
    finish_and_store(sum, own.row, own.quad);
}
