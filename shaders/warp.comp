#version 450
// Reads the one-channel image a where the flow b points, and adds the flow's third channel.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "bilinear.glsl"

// A quad of the image holds four neighbours in a line.
float load_pixel(int index) { return load_a(index >> 2)[index & 3]; }

void main()
{
    Place own;
    if (!find_own_place(own))
        return;

    Shape image = Shape(a.n, a.h, 4 * a.w, 1);
    Span flow_down = resized_span(own.y, image.h, b.h);
    vec4 pixels;
    UNROLLED(i, 4) {
        int x = 4 * own.x + i;
        Span flow_across = resized_span(x, image.w, b.w);
        vec4 flow = BILINEAR(load_b, b, own.n, flow_down, flow_across, 0);
        Span down = span_at(own.y + flow.y, image.h), across = span_at(x + flow.x, image.w);
        pixels[i] = BILINEAR(load_pixel, image, own.n, down, across, 0) + flow.z;
    }
    store_quad(invocation(), pixels);
}
