#version 450
// Moves each block of window_h lines into the channels of one pixel, or back again.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

layout(constant_id = 2) const bool UNFOLD = false;

void main()
{
    int index = invocation(), row = quotient(index, result.quads);
    if (row >= rows(result))
        return;

    // Both ways swap the middle axes of [bands, lines, blocks, run], where a run is one line
    // of one block.
    int blocks = UNFOLD ? a.w : result.w, run = quotient(UNFOLD ? a.quads : result.quads, window_h);
    int outer = UNFOLD ? window_h : blocks, inner = UNFOLD ? blocks : window_h;
    Place own = place_of(Shape(0, outer, inner, run), index);
    vec4 value = load_a(index_of(Shape(0, inner, outer, run), own.n, own.x, own.y, own.quad));
    finish_and_store(value, row, index - row * result.quads);
}
