// Splits a long sum among SPLIT neighbouring invocations, as a GPU is slow at any one of them.
// Every invocation of a workgroup must call these, so kernels clamp instead of leaving early.
#if SOFTWARE
const int SPLIT = 1;
#define split_sum(own) (own)
#define split_max(own) (own)
#else
layout(constant_id = 4) const int SPLIT = 1;
shared vec4 parts[gl_WorkGroupSize.x];

vec4 join_parts(vec4 own, bool takes_max)
{
    if (SPLIT == 1)
        return own;
    barrier();
    parts[lane()] = own;
    barrier();
    int first = lane() / SPLIT * SPLIT;
    vec4 whole = parts[first];
    UNROLLED(i, SPLIT - 1)
        whole = takes_max ? max(whole, parts[first + i + 1]) : whole + parts[first + i + 1];
    return whole;
}

#define split_sum(own) join_parts(own, false)
#define split_max(own) join_parts(own, true)
#endif

int own_part() { return lane() % SPLIT; }
