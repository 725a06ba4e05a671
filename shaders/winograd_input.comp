#version 450
// The first step of Winograd's method: each patch of a becomes one row in each plane.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "winograd.glsl"

vec4[6] transform(vec4 d[6])
{
    if (STRIDE == 2)
        return vec4[](d[0] - d[2], d[2], d[4] - d[2], d[1], d[3], vec4(0));
    if (TILE == 2)
        return vec4[](d[0] - d[2], d[1] + d[2], d[2] - d[1], d[1] - d[3], vec4(0), vec4(0));
    vec4 even4 = d[4] - 4 * d[2], odd4 = d[3] - 4 * d[1];
    vec4 even1 = d[4] - d[2], odd2 = 2 * (d[3] - d[1]);
    return vec4[](4 * d[0] - 5 * d[2] + d[4], even4 + odd4, even4 - odd4, even1 + odd2,
                  even1 - odd2, 4 * d[1] - 5 * d[3] + d[5]);
}

void main()
{
    Place tile;
    if (!find_own_tile(a, STRIDE * TILE, tile))
        return;

    vec4 lines[6][6], line[6];
    ivec2 origin = STRIDE * TILE * ivec2(tile.x, tile.y) - 1;
    int corner = index_of(a, tile.n, origin.y, origin.x, tile.quad);
    UNROLLED(i, PATCH) {
        UNROLLED(j, PATCH) {
            bool inside = all(lessThan(uvec2(origin + ivec2(j, i)), uvec2(a.w, a.h)));
            int index = inside ? corner + (i * a.w + j) * a.quads : 0;
            line[j] = mix(vec4(0), load_a(index), bvec4(inside));
        }
        lines[i] = transform(line);
    }
    UNROLLED(j, PATCH) {
        UNROLLED(i, PATCH)
            line[i] = lines[i][j];
        line = transform(line);
        UNROLLED(i, PATCH)
            store_quad((PATCH * i + j) * result.w * result.quads + invocation(), line[i]);
    }
}
