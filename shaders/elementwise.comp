#version 450
// A chain of element-wise operations that no other kernel could take on.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

void main()
{
    int index = invocation(), row = quotient(index, result.quads);
    if (row < rows(result))
        finish_and_store(load_a(index), row, index - row * result.quads);
}
