// What every kernel shares. Tensors are [n, h, w, c], read and written in quads of four channels.
// The build sets SOFTWARE, for drivers that run on the processor, and OPERANDS.
#extension GL_EXT_control_flow_attributes : require
#if SOFTWARE
#extension GL_KHR_shader_subgroup_shuffle : require
#endif

layout(local_size_x_id = 0) in;

struct Shape {
    int n, h, w, quads;
};

// GwKernelSizes in gpu/plan.h.
layout(push_constant) uniform Sizes {
    Shape result, a, b;
    int window_h, window_w, stride;
    int first_key, key_count;
    float epsilon;
    int first_group;
};

layout(binding = 0) restrict writeonly buffer Result { vec4 results[]; };

// Lavapipe reads a storage buffer one lane at a time, but gathers texels for all lanes at once.
#if SOFTWARE
#define INPUT(slot, name) \
    layout(binding = slot) uniform textureBuffer name##_texels; \
    vec4 name(int index) { return texelFetch(name##_texels, index); }
#else
#define INPUT(slot, name) \
    layout(binding = slot) readonly buffer name##_block { vec4 name##_quads[]; }; \
    vec4 name(int index) { return name##_quads[index]; }
#endif

INPUT(1, load_a)
INPUT(2, load_b)
INPUT(3, load_c)

// Data that a whole workgroup needs comes in runs of SHARE quads. In software, where loads cost
// more than arithmetic, each lane fetches the quad share_lane() and all read it by a shuffle.
// Every lane must take part, so such kernels clamp their reads instead of leaving early.
#if SOFTWARE
const int SHARE = 8;
int share_lane() { return int(gl_SubgroupInvocationID) & (SHARE - 1); }
#define shared_quad(held, lane) subgroupShuffle(held, lane)
#else
const int SHARE = 1;
int share_lane() { return 0; }
#define shared_quad(held, lane) (held)
#endif

#define UNROLLED(i, count) [[unroll]] for (int i = 0; i < (count); i++)

int lanes() { return int(gl_WorkGroupSize.x); }
int lane() { return int(gl_LocalInvocationID.x); }
int workgroup() { return first_group + int(gl_WorkGroupID.x); }
int invocation() { return workgroup() * lanes() + lane(); }

int positions(Shape shape) { return shape.h * shape.w; }
int rows(Shape shape) { return shape.n * shape.h * shape.w; }
int ceiling_of(int count, int unit) { return (count + unit - 1) / unit; }

struct Place {
    int n, y, x, quad, row;
};

Place place_of(Shape shape, int index)
{
    int row = index / shape.quads, line = row / shape.w, n = line / shape.h;
    return Place(n, line - n * shape.h, row - line * shape.w, index - row * shape.quads, row);
}

int index_of(Shape shape, int n, int y, int x, int quad)
{
    return ((n * shape.h + y) * shape.w + x) * shape.quads + quad;
}

// The one quad of the result that this invocation makes; false past the end.
bool find_own_place(out Place place)
{
    place = place_of(result, invocation());
    return place.n < result.n;
}

float sum_of(vec4 quad) { return (quad.x + quad.y) + (quad.z + quad.w); }
float max_of(vec4 quad) { return max(max(quad.x, quad.y), max(quad.z, quad.w)); }
