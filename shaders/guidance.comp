#version 450
// Classifier-free guidance: goes from the estimate b through the estimate a, within a range.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"

void main()
{
    int index = invocation();
    if (index >= rows(result) * result.quads)
        return;

    vec4 settings = load_c(0), estimate = load_a(index);
    float strength = settings.x, lowest = settings.y, highest = settings.z;
    if (strength != 1)
        estimate = mix(load_b(index), estimate, strength);
    // A clamp would hide a broken estimate from the check for results that are not numbers.
    store_quad(index, mix(clamp(estimate, lowest, highest), estimate, isnan(estimate)));
}
