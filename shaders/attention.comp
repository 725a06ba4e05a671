#version 450
// Softmax attention of queries a over keys b and values c, in one pass with no score matrix.
#extension GL_GOOGLE_include_directive : require
#include "kernel.glsl"
#include "split.glsl"

layout(constant_id = 2) const int HEAD = 4; // quads
layout(constant_id = 3) const int QUERIES = 2;

// An invocation serves one head of QUERIES queries, and takes its part of the keys in fours.
const int RUNS = (4 * HEAD + SHARE - 1) / SHARE;

// Item i of the four keys from `key` is quad i % HEAD of key i / HEAD.
int item_index(int start, int key, int run)
{
    int item = run * SHARE + share_lane();
    return start + min(key + item / HEAD, key_count - 1) * b.quads + item % HEAD;
}

void main()
{
    int heads = a.quads / HEAD, step = lanes() / SPLIT;
    int bands = ceiling_of(positions(a), step * QUERIES);
    int band = workgroup() % bands, head = workgroup() / bands % heads;
    int n = workgroup() / (bands * heads);
    int first_query = band * step * QUERIES + lane() / SPLIT;
    int start = (min(n, b.n - 1) * positions(b) + first_key) * b.quads + head * HEAD;

    int places[QUERIES];
    vec4 queries[QUERIES][HEAD], sums[QUERIES][HEAD];
    float peaks[QUERIES], totals[QUERIES];
    UNROLLED(q, QUERIES) {
        int position = min(first_query + q * step, positions(a) - 1);
        places[q] = (n * positions(a) + position) * a.quads + head * HEAD;
        peaks[q] = -1e30;
        totals[q] = 0;
        UNROLLED(i, HEAD) {
            queries[q][i] = load_a(places[q] + i) * (1.44269504 / sqrt(float(4 * HEAD)));
            sums[q][i] = vec4(0);
        }
    }

    int done = 0;
    do {
        int key = done + 4 * own_part();
        vec4 keys[RUNS], values[RUNS];
        UNROLLED(run, RUNS) {
            keys[run] = load_b(item_index(start, key, run));
            values[run] = load_c(item_index(start, key, run));
        }
        vec4 scores[QUERIES];
        UNROLLED(q, QUERIES)
            scores[q] = mix(vec4(0), vec4(-1e30),
                            greaterThanEqual(key + ivec4(0, 1, 2, 3), ivec4(key_count)));
        UNROLLED(run, RUNS) {
            UNROLLED(i, min(SHARE, 4 * HEAD - run * SHARE)) {
                vec4 quad = shared_quad(keys[run], i);
                int item = run * SHARE + i;
                UNROLLED(q, QUERIES)
                    scores[q][item / HEAD] += dot(queries[q][item % HEAD], quad);
            }
        }
        UNROLLED(q, QUERIES) {
            float peak = max(peaks[q], max_of(scores[q])), fade = exp2(peaks[q] - peak);
            scores[q] = exp2(scores[q] - peak);
            peaks[q] = peak;
            totals[q] = totals[q] * fade + sum_of(scores[q]);
            UNROLLED(i, HEAD)
                sums[q][i] *= fade;
        }
        UNROLLED(run, RUNS) {
            UNROLLED(i, min(SHARE, 4 * HEAD - run * SHARE)) {
                vec4 quad = shared_quad(values[run], i);
                int item = run * SHARE + i;
                UNROLLED(q, QUERIES)
                    sums[q][item % HEAD] =
                        fma(vec4(scores[q][item / HEAD]), quad, sums[q][item % HEAD]);
            }
        }
        done += 4 * SPLIT;
    } while (done < key_count);

    UNROLLED(q, QUERIES) {
        float fade = SPLIT > 1 ? exp2(peaks[q] - split_max(vec4(peaks[q])).x) : 1;
        float share = fade / split_sum(vec4(totals[q] * fade)).x;
        UNROLLED(i, HEAD) {
            vec4 value = split_sum(sums[q][i] * share);
            if (first_query + q * step < positions(a) && own_part() == 0)
                store_quad(places[q] + i, value);
        }
    }
}
