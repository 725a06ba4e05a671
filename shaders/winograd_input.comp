#version 450
// Winograd F(4x4, 3x3), first step: each 6x6 patch of a becomes one row in each of 36 planes.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"

void transform(inout vec4 d0, inout vec4 d1, inout vec4 d2, inout vec4 d3, inout vec4 d4,
               inout vec4 d5)
{
    vec4 even4 = d4 - 4 * d2, odd4 = d3 - 4 * d1, even1 = d4 - d2, odd2 = 2 * (d3 - d1);
    d0 = 4 * d0 - 5 * d2 + d4;
    d5 = 4 * d1 - 5 * d3 + d5;
    d1 = even4 + odd4;
    d2 = even4 - odd4;
    d3 = even1 + odd2;
    d4 = even1 - odd2;
}

void main()
{
    Shape tiles = Shape(a.n, ceiling_of(a.h, 4), ceiling_of(a.w, 4), a.quads);
    Place tile = place_of(tiles, invocation());
    if (tile.n >= tiles.n)
        return;

    vec4 d[6][6];
    UNROLLED(i, 6) {
        UNROLLED(j, 6) {
            int y = 4 * tile.y + i - 1, x = 4 * tile.x + j - 1;
            bool inside = uint(y) < uint(a.h) && uint(x) < uint(a.w);
            int index = inside ? index_of(a, tile.n, y, x, tile.quad) : 0;
            d[i][j] = mix(vec4(0), load_a(index), bvec4(inside));
        }
        transform(d[i][0], d[i][1], d[i][2], d[i][3], d[i][4], d[i][5]);
    }
    UNROLLED(j, 6) {
        transform(d[0][j], d[1][j], d[2][j], d[3][j], d[4][j], d[5][j]);
        UNROLLED(i, 6)
            results[(6 * i + j) * result.w * result.quads + invocation()] = d[i][j];
    }
}
