#version 450
// Bilinear resizing with half-pixel centres.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "bilinear.glsl"
#include "epilogue.glsl"

void main()
{
    Place own;
    if (!find_own_place(own))
        return;

    Span down = resized_span(own.y, result.h, a.h), across = resized_span(own.x, result.w, a.w);
    finish_and_store(BILINEAR(load_a, a, own.n, down, across, own.quad), own.row, own.quad);
}
