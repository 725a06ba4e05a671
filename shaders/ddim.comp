#version 450
// One DDIM step: finds the noise that a holds beside the clean estimate b, and mixes them anew.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"

void main()
{
    int index = invocation(), n = index / (positions(result) * result.quads);
    if (n >= result.n)
        return;

    vec4 mixtures = load_c(n), clean = load_b(index);
    vec2 now = mixtures.xy, following = mixtures.zw;
    vec4 noise = (load_a(index) - now.x * clean) / now.y;
    store_quad(index, following.x * clean + following.y * noise);
}
