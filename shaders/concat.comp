#version 450
// Joins the channels of a and b.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

void main()
{
    int row = quotient(invocation(), result.quads), quad = invocation() - row * result.quads;
    if (row >= rows(result))
        return;

    vec4 value = quad < a.quads ? load_a(row * a.quads + quad)
                                : load_b(row * b.quads + quad - a.quads);
    finish_and_store(value, row, quad);
}
