#include "reference.h"

#include <math.h>

typedef struct {
    GwShape shape;
    const double *values;
} Source;

/* The element of the result that is being computed. */
typedef struct {
    int n, y, x, c;
} Index;

/* An axis of length one is broadcast. */
static double at(Source source, int n, int y, int x, int c)
{
    GwShape s = source.shape;
    return source.values[(((gsize) (n % s.n) * s.h + y % s.h) * s.w + x % s.w) * s.c + c % s.c];
}

static double token(Source source, int n, int position, int c)
{
    return at(source, n, position / source.shape.w, position % source.shape.w, c);
}

static int count_tokens(Source source)
{
    return source.shape.h * source.shape.w;
}

static double sigmoid(double x)
{
    return 1 / (1 + exp(-x));
}

static double conv(Source x, Source weights, int stride, Index i)
{
    double sum = 0;
    int size = weights.shape.h;
    for (int tap = 0; tap < size * size; tap++) {
        int row = i.y * stride + tap / size - size / 2;
        int column = i.x * stride + tap % size - size / 2;
        if (row < 0 || column < 0 || row >= x.shape.h || column >= x.shape.w)
            continue;
        for (int c = 0; c < x.shape.c; c++)
            sum += at(x, i.n, row, column, c) * token(weights, i.c, tap, c);
    }
    return sum;
}

static double matmul(Source a, Source b, bool transposed, Index i)
{
    double sum = 0;
    for (int k = 0; k < a.shape.c; k++)
        sum +=
            at(a, i.n, i.y, i.x, k) * (transposed ? token(b, i.n, i.c, k) : token(b, i.n, k, i.c));
    return sum;
}

static double attention(const Source *sources, const GwTensor *tensor, Index i)
{
    GwSpan span = tensor->span != nullptr ? *tensor->span : (GwSpan){0, count_tokens(sources[1])};
    int width = sources[0].shape.c / tensor->heads, first = i.c / width * width;
    double sum = 0, total = 0;
    for (int key = span.first; key < span.first + span.count; key++) {
        double score = 0;
        for (int c = first; c < first + width; c++)
            score += at(sources[0], i.n, i.y, i.x, c) * token(sources[1], i.n, key, c);
        double weight = exp(score / sqrt(width));
        sum += weight * token(sources[2], i.n, key, i.c);
        total += weight;
    }
    return sum / total;
}

static double layer_norm(Source x, double epsilon, Index i)
{
    double mean = 0, variance = 0;
    for (int c = 0; c < x.shape.c; c++)
        mean += at(x, i.n, i.y, i.x, c) / x.shape.c;
    for (int c = 0; c < x.shape.c; c++)
        variance += pow(at(x, i.n, i.y, i.x, c) - mean, 2) / x.shape.c;
    return (at(x, i.n, i.y, i.x, i.c) - mean) / sqrt(variance + epsilon);
}

static double softmax(Source x, Index i)
{
    double total = 0;
    for (int c = 0; c < x.shape.c; c++)
        total += exp(at(x, i.n, i.y, i.x, c));
    return exp(at(x, i.n, i.y, i.x, i.c)) / total;
}

static double pool(Source x, const GwTensor *tensor, Index i)
{
    double sum = 0, total = 0;
    for (int y = 0; y < tensor->window_h; y++) {
        for (int column = 0; column < tensor->window_w; column++) {
            double value = at(x, i.n, i.y * tensor->stride + y, i.x * tensor->stride + column, i.c);
            double weight = tensor->op == GW_OP_SOFT_POOL ? exp(CLAMP(value, -10, 10)) : 1;
            sum += weight * value;
            total += weight;
        }
    }
    return sum / total;
}

static double bilinear(Source source, int n, double y, double x, int c)
{
    y = CLAMP(y, 0, source.shape.h - 1);
    x = CLAMP(x, 0, source.shape.w - 1);
    double sum = 0;
    for (int row = (int) y; row <= (int) ceil(y); row++)
        for (int column = (int) x; column <= (int) ceil(x); column++)
            sum += (1 - fabs(y - row)) * (1 - fabs(x - column)) * at(source, n, row, column, c);
    return sum;
}

static double resized(Source source, GwShape to, Index i, int c)
{
    return bilinear(source, i.n, (i.y + 0.5) * source.shape.h / to.h - 0.5,
                    (i.x + 0.5) * source.shape.w / to.w - 0.5, c);
}

static double warp(Source image, Source flow, Index i)
{
    return bilinear(image, i.n, i.y + resized(flow, image.shape, i, 1),
                    i.x + resized(flow, image.shape, i, 0), 0) +
           resized(flow, image.shape, i, 2);
}

static double channel_cosine(Source a, Source b, Index i)
{
    double product = 0, first = 1e-6, second = 1e-6;
    for (int position = 0; position < count_tokens(a); position++) {
        product += token(a, i.n, position, i.c) * token(b, i.x, position, i.c);
        first += pow(token(a, i.n, position, i.c), 2);
        second += pow(token(b, i.x, position, i.c), 2);
    }
    return product / sqrt(first * second);
}

static double channel_blend(Source scores, Source maps, Index i)
{
    double sum = 0, total = 0;
    for (int k = 0; k < maps.shape.n; k++) {
        sum += exp(at(scores, i.n, 0, k, i.c)) * at(maps, k, i.y, i.x, i.c);
        total += exp(at(scores, i.n, 0, k, i.c));
    }
    return sum / total;
}

static double guidance(double wanted, double avoided, const double *settings)
{
    return fmin(fmax(avoided + settings[0] * (wanted - avoided), settings[1]), settings[2]);
}

static double ddim_step(double noisy, double clean, const double *mixtures)
{
    return mixtures[2] * clean + mixtures[3] * (noisy - mixtures[0] * clean) / mixtures[1];
}

static double element(const GwTensor *tensor, const Source *sources, Index i)
{
    Source a = sources[0], b = sources[1];
    double x = at(a, i.n, i.y, i.x, i.c);
    int f = tensor->window_h, width = a.shape.c;
    switch (tensor->op) {
    case GW_OP_ADD:
        return x + at(b, i.n, i.y, i.x, i.c);
    case GW_OP_MULTIPLY:
        return x * at(b, i.n, i.y, i.x, i.c);
    case GW_OP_GATE:
        return x * sigmoid(at(b, i.n, i.y, i.x, 0));
    case GW_OP_SILU:
        return x * sigmoid(x);
    case GW_OP_SIGMOID:
        return sigmoid(x);
    case GW_OP_GELU:
        return x * (1 + erf(x / G_SQRT2)) / 2;
    case GW_OP_CONV:
        return conv(a, b, tensor->stride, i);
    case GW_OP_MATMUL:
    case GW_OP_MATMUL_TRANSPOSED:
        return matmul(a, b, tensor->op == GW_OP_MATMUL_TRANSPOSED, i);
    case GW_OP_ATTENTION:
        return attention(sources, tensor, i);
    case GW_OP_LAYER_NORM:
        return layer_norm(a, tensor->epsilon, i);
    case GW_OP_SOFTMAX:
        return softmax(a, i);
    case GW_OP_MEAN:
    case GW_OP_SOFT_POOL:
        return pool(a, tensor, i);
    case GW_OP_RESIZE:
        return resized(a, tensor->shape, i, i.c);
    case GW_OP_WARP:
        return warp(a, b, i);
    case GW_OP_FOLD:
        return at(a, i.n, i.y * f + i.c / width / f, i.x * f + i.c / width % f, i.c % width);
    case GW_OP_UNFOLD:
        return at(a, i.n, i.y / f, i.x / f, (i.y % f * f + i.x % f) * tensor->shape.c + i.c);
    case GW_OP_CONCAT:
        return i.c < width ? x : at(b, i.n, i.y, i.x, i.c - width);
    case GW_OP_CHANNEL_COSINE:
        return channel_cosine(a, b, i);
    case GW_OP_CHANNEL_BLEND:
        return channel_blend(a, b, i);
    case GW_OP_GUIDANCE:
        return guidance(x, at(b, i.n, i.y, i.x, i.c), sources[2].values);
    case GW_OP_DDIM:
        return ddim_step(x, at(b, i.n, i.y, i.x, i.c), &sources[2].values[(gsize) 4 * i.n]);
    default:
        g_assert_not_reached();
    }
}

static double *evaluate(const GwTensor *tensor, const GPtrArray *results, const float *given)
{
    GwShape s = tensor->shape;
    double *values = g_new(double, gw_shape_count(s));
    if (tensor->sources[0] == nullptr) {
        for (gsize i = 0; i < gw_shape_count(s); i++)
            values[i] = given[i];
        return values;
    }

    Source sources[GW_MAX_SOURCES];
    for (int i = 0; i < GW_MAX_SOURCES; i++) {
        const GwTensor *source = tensor->sources[tensor->sources[i] != nullptr ? i : 0];
        sources[i] = (Source){source->shape, results->pdata[source->index]};
    }
    for (int i = 0; i < (int) gw_shape_count(s); i++) {
        Index index = {i / s.c / s.w / s.h, i / s.c / s.w % s.h, i / s.c % s.w, i % s.c};
        values[i] =
            tensor->op == GW_OP_RESHAPE ? sources[0].values[i] : element(tensor, sources, index);
    }
    return values;
}

GPtrArray *reference_evaluate(const GwGraph *graph, GHashTable *inputs)
{
    GPtrArray *results = g_ptr_array_new_with_free_func(g_free);
    for (guint index = 0; index < graph->tensors->len; index++) {
        const GwTensor *tensor = graph->tensors->pdata[index];
        const float *given =
            tensor->op == GW_OP_INPUT ? g_hash_table_lookup(inputs, tensor) : tensor->values;
        g_ptr_array_add(results, evaluate(tensor, results, given));
    }
    return results;
}
