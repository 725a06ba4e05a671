#version 450
// Convolution as a matrix product, with a row for each pixel. The weights b are in the order plane,
// output, tap, input. With several planes, as Winograd's method needs, each sample has its own.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "epilogue.glsl"

// A workgroup makes a band of one plane's rows, for block_quads of their channels.
struct Tile {
    int plane, first_row, end_row, first_quad;
};

Tile find_tile(int band_rows)
{
    int plane_rows = quotient(rows(result), b.n);
    Shape tiles = Shape(0, ceiling_of(plane_rows, band_rows), b.n,
                        ceiling_of(result.quads, block_quads));
    // A processor gives each core a run of workgroups, and this order keeps a row with one core.
    Place own = place_of(tiles, workgroup());
    int start = own.x * plane_rows;
    return Tile(own.x, start + own.y * band_rows, start + plane_rows, own.quad * block_quads);
}

int filter_quads() { return window_h * window_w * a.quads; }

// Rows and channels past the end repeat the last, and are never stored.
int find_filter(Tile tile, int channel)
{
    return (tile.plane * 4 * result.quads + min(channel, 4 * result.quads - 1)) * filter_quads();
}

// A place in a: the corner of a window, or a step from there.
struct Offset {
    int y, x, index;
};

Offset find_window(Tile tile, int row)
{
    Place centre = place_of(Shape(result.n, result.h, result.w, 1), min(row, tile.end_row - 1));
    int y = centre.y * stride - window_h / 2, x = centre.x * stride - window_w / 2;
    return Offset(y, x, index_of(a, centre.n, y, x, 0));
}

// What a filter's quad multiplies. Past the filter's end, that is the padding.
Offset find_tap(int quad)
{
    int tap = quotient(quad, a.quads), y = quotient(tap, window_w), x = tap - y * window_w;
    return Offset(y < window_h ? y : 1 << 24, x, quad + y * (a.w - window_w) * a.quads);
}

vec4 load_tap(Offset window, Offset tap)
{
    bool inside = all(lessThan(uvec2(window.y + tap.y, window.x + tap.x), uvec2(a.h, a.w)));
    return mix(vec4(0), load_a(inside ? window.index + tap.index : 0), bvec4(inside));
}

void store(Tile tile, vec4 sum, int row, int quad)
{
    int kept_row = min(row, tile.end_row - 1), kept_quad = min(quad, result.quads - 1);
    vec4 value = finish(sum, kept_row, kept_quad);
    if (all(equal(ivec2(row, quad), ivec2(kept_row, kept_quad))))
        store_quad(row * result.quads + quad, value);
}

#if SOFTWARE
#include "conv_software.glsl"
#elif defined(COOPERATES)
#include "conv_cooperative.glsl"
#else
#include "conv_tiled.glsl"
#endif
