// What every kernel shares. Tensors are [n, h, w, c], read and written in quads of four channels.
// The build sets SOFTWARE, for drivers that run on the processor, and OPERANDS.
#extension GL_EXT_control_flow_attributes : require
#if SOFTWARE
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_KHR_shader_subgroup_shuffle : require
#endif

layout(local_size_x_id = 0) in;

struct Shape {
    int n, h, w, quads;
};

// GwKernelSizes in gpu/plan.h.
layout(push_constant) uniform Sizes {
    Shape result, a, b;
    int window_h, window_w, stride, block_quads;
    int first_key, key_count;
    float epsilon;
    int first_group;
};

// Lavapipe stores one component of one lane at a time, so wider components take less time.
#if SOFTWARE
layout(binding = 0) restrict writeonly buffer Result { u64vec2 results[]; };
void store_quad(int index, vec4 value)
{
    uvec4 bits = floatBitsToUint(value);
    results[index] = u64vec2(packUint2x32(bits.xy), packUint2x32(bits.zw));
}
#else
layout(binding = 0) restrict writeonly buffer Result { vec4 results[]; };
void store_quad(int index, vec4 value) { results[index] = value; }
#endif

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
// LLVM spends two instructions on a lane that it knows, so this hides it behind a zero.
#define shared_quad(held, lane) subgroupShuffle(held, (lane) | first_group >> 31)
#else
const int SHARE = 1;
int share_lane() { return 0; }
#define shared_quad(held, lane) (held)
#endif

// Lavapipe 22 leaves a loop only at its end, so a test at the top costs one trip more. Loops with
// few, long trips are therefore written with `do`.
#define UNROLLED(i, count) [[unroll]] for (int i = 0; i < (count); i++)

int lanes() { return int(gl_WorkGroupSize.x); }
int lane() { return int(gl_LocalInvocationID.x); }
int workgroup() { return first_group + int(gl_WorkGroupID.x); }
int invocation() { return workgroup() * lanes() + lane(); }

// A processor divides whole numbers one lane at a time, but floats all at once. Its bindings have
// at most 2^23 quads, so the estimate is off by one at most.
int quotient(int count, int unit)
{
#if SOFTWARE
    int estimate = int((float(count) + 0.5) / float(unit)), rest = count - estimate * unit;
    return estimate + int(rest >= unit) - int(rest < 0);
#else
    return int(uint(count) / uint(unit));
#endif
}

int positions(Shape shape) { return shape.h * shape.w; }
int rows(Shape shape) { return shape.n * shape.h * shape.w; }
int ceiling_of(int count, int unit) { return quotient(count + unit - 1, unit); }

struct Place {
    int n, y, x, quad, row;
};

Place place_of(Shape shape, int index)
{
    int row = quotient(index, shape.quads), line = quotient(row, shape.w);
    int n = quotient(line, shape.h);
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
