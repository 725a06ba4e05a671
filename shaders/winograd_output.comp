#version 450
// Winograd F(4x4, 3x3), last step: one row of each of 36 planes becomes a 4x4 tile.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

// Leaves four results in the first four arguments.
void transform(inout vec4 m0, inout vec4 m1, inout vec4 m2, inout vec4 m3, vec4 m4, vec4 m5)
{
    vec4 sum1 = m1 + m2, gap1 = m1 - m2, sum2 = m3 + m4, gap2 = m3 - m4;
    m0 = m0 + sum1 + sum2;
    m1 = gap1 + 2 * gap2;
    m2 = sum1 + 4 * sum2;
    m3 = gap1 + 8 * gap2 + m5;
}

void main()
{
    Shape tiles = Shape(result.n, ceiling_of(result.h, 4), ceiling_of(result.w, 4), result.quads);
    Place tile = place_of(tiles, invocation());
    if (tile.n >= tiles.n)
        return;

    vec4 m[6][6];
    UNROLLED(j, 6) {
        UNROLLED(i, 6)
            m[i][j] = load_a((6 * i + j) * a.w * a.quads + invocation());
        transform(m[0][j], m[1][j], m[2][j], m[3][j], m[4][j], m[5][j]);
    }
    UNROLLED(i, 4) {
        transform(m[i][0], m[i][1], m[i][2], m[i][3], m[i][4], m[i][5]);
        UNROLLED(j, 4) {
            int y = 4 * tile.y + i, x = 4 * tile.x + j;
            int row = (tile.n * result.h + min(y, result.h - 1)) * result.w + min(x, result.w - 1);
            vec4 value = finish(m[i][j], row, tile.quad);
            if (y < result.h && x < result.w)
                results[row * result.quads + tile.quad] = value;
        }
    }
}
