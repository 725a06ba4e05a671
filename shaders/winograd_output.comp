#version 450
// The last step of Winograd's method: one row of each plane becomes a tile.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"
#include "winograd.glsl"

mat4 transform(vec4 m[6])
{
    vec4 sum1 = m[1] + m[2], gap1 = m[1] - m[2];
    if (STRIDE == 2)
        return mat4(m[0] + m[1] + m[3], sum1 + m[4], vec4(0), vec4(0));
    if (TILE == 2)
        return mat4(m[0] + sum1, gap1 - m[3], vec4(0), vec4(0));
    vec4 sum2 = m[3] + m[4], gap2 = m[3] - m[4];
    return mat4(m[0] + sum1 + sum2, gap1 + 2 * gap2, sum1 + 4 * sum2, gap1 + 8 * gap2 + m[5]);
}

void main()
{
    Place tile;
    if (!find_own_tile(result, TILE, tile))
        return;

    mat4 columns[6];
    vec4 line[6];
    UNROLLED(j, PATCH) {
        UNROLLED(i, PATCH)
            line[i] = load_a((PATCH * i + j) * a.w * a.quads + invocation());
        columns[j] = transform(line);
    }
    UNROLLED(i, TILE) {
        UNROLLED(j, PATCH)
            line[j] = columns[j][i];
        mat4 pixels = transform(line);
        UNROLLED(j, TILE) {
            int y = TILE * tile.y + i, x = TILE * tile.x + j;
            int row = (tile.n * result.h + min(y, result.h - 1)) * result.w + min(x, result.w - 1);
            vec4 value = finish_sample(pixels[j], tile.n, row, tile.quad);
            if (y < result.h && x < result.w)
                store_quad(row * result.quads + tile.quad, value);
        }
    }
}
