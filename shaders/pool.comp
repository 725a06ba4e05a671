#version 450
// The mean of each window; SoftPool weights it by the exponential of the values.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

layout(constant_id = 2) const bool SOFT = false;

void main()
{
    Place own;
    if (!find_own_place(own))
        return;

    vec4 sum = vec4(0), total = vec4(0);
    for (int y = 0; y < window_h; y++) {
        for (int x = 0; x < window_w; x++) {
            vec4 value =
                load_a(index_of(a, own.n, own.y * stride + y, own.x * stride + x, own.quad));
            vec4 weight = SOFT ? exp(clamp(value, -10.0, 10.0)) : vec4(1);
            sum += value * weight;
            total += weight;
        }
    }
    finish_and_store(sum / total, own.row, own.quad);
}
