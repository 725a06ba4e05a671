// The two samples, of `count`, on either side of a position, and the share of the second.
struct Span {
    int first, second;
    float share;
};

Span span_at(float position, int count)
{
    position = clamp(position, 0.0, float(count - 1));
    int first = min(int(position), count - 1);
    return Span(first, min(first + 1, count - 1), position - float(first));
}

// Where sample `index` of `from` lies among `count` samples that cover the same length.
Span resized_span(int index, int from, int count)
{
    return span_at((float(index) + 0.5) * (float(count) / float(from)) - 0.5, count);
}

#define BILINEAR(load, shape, n, down, across, quad) mix( \
    mix(load(index_of(shape, n, down.first, across.first, quad)), \
        load(index_of(shape, n, down.first, across.second, quad)), across.share), \
    mix(load(index_of(shape, n, down.second, across.first, quad)), \
        load(index_of(shape, n, down.second, across.second, quad)), across.share), down.share)
