// The element-wise operations fused onto the end of a kernel: one byte each, as encode_epilogue()
// in gpu/lower.c writes them. Specialisation leaves only the code that a pipeline needs.
layout(constant_id = 1) const uint EPILOGUE = 0;

const uint ADD = 1, MULTIPLY = 2, GATE = 3, SILU = 4, SIGMOID = 5, GELU = 6;
const uint PER_SAMPLE = 8, PER_POSITION = 16;

#if OPERANDS > 1
INPUT(4, load_d)
INPUT(5, load_e)
#endif

vec4 load_operand(uint code, int n, int row, int quad)
{
    switch (code & (PER_SAMPLE | PER_POSITION)) {
    case 0: row = 0; break;
    case PER_SAMPLE: row = n; break;
    case PER_POSITION: row -= n * positions(result); break;
    }
    int index = row * result.quads + ((code & 7) == GATE ? 0 : quad);
#if OPERANDS > 1
    if (code >> 5 == 1)
        return load_d(index);
    if (code >> 5 == 2)
        return load_e(index);
#endif
    return load_c(index);
}

vec4 sigmoid(vec4 x) { return 1.0 / (1.0 + exp(min(-x, 80.0))); }

// The standard normal distribution function, within 1e-7 (Abramowitz and Stegun, 26.2.17).
vec4 normal_below(vec4 x)
{
    vec4 t = 1.0 / (1.0 + 0.2316419 * abs(x));
    vec4 series = 1.781477937 + t * (-1.821255978 + t * 1.330274429);
    series = t * (0.319381530 + t * (-0.356563782 + t * series));
    vec4 tail = 0.398942280 * exp(-0.5 * x * x) * series;
    return mix(1.0 - tail, tail, lessThan(x, vec4(0)));
}

// Each function appears once, as a driver reads all of this before it drops what is not needed.
vec4 apply(uint code, vec4 value, int n, int row, int quad)
{
    uint op = code & 7;
    if (op == 0)
        return value;
    if (op == GELU)
        return value * normal_below(value);
    vec4 other = value;
    if (op <= GATE)
        other = load_operand(code, n, row, quad);
    if (op >= GATE)
        other = sigmoid(op == GATE ? other.xxxx : other);
    return op == ADD ? value + other : op == SIGMOID ? other : value * other;
}

// Given the same sample `n`, several rows load their operand only once.
vec4 finish_sample(vec4 value, int n, int row, int quad)
{
    value = apply(EPILOGUE & 255, value, n, row, quad);
    value = apply(EPILOGUE >> 8 & 255, value, n, row, quad);
    value = apply(EPILOGUE >> 16 & 255, value, n, row, quad);
    return apply(EPILOGUE >> 24, value, n, row, quad);
}

vec4 finish(vec4 value, int row, int quad)
{
    return finish_sample(value, quotient(row, positions(result)), row, quad);
}

void finish_and_store(vec4 value, int row, int quad)
{
    store_quad(row * result.quads + quad, finish(value, row, quad));
}
