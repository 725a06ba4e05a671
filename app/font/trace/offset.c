#include "offset.h"

#include "samples.h"

/* An edge may take this share of the gap that it faces. */
constexpr float GAP_SHARE = 0.22f;

/* Edges that meet at a wider angle than this form a notch, not a gap. */
constexpr float FACING_COSINE = 0.75f;

/* As multiples of the amount. A notch that is held back thins the strokes where they join. */
constexpr float MAX_POINT_SHIFT = 2.0f;
constexpr float MAX_NOTCH_SHIFT = 2.6f;

constexpr int CURVE_STEPS = 4;
constexpr int PROBES = 3;
constexpr float SAMPLE_SPACING = 60.0f;
constexpr float USUAL_STROKE = 80.0f;

typedef struct {
    GwPoint from, along;
} Chord;

/* How far it is from a point of the outline to the edge that faces it. */
typedef struct {
    float paper, ink;
} Depths;

static GArray *list_chords(const GwPath *path)
{
    GArray *chords = g_array_new(false, false, sizeof(Chord));
    for (guint l = 0; l < path->len; l++) {
        for (int i = 0; i < gw_loop_count(path->pdata[l]); i++) {
            GwCubic curve = gw_loop_cubic(path->pdata[l], i);
            int steps = gw_loop_is_line(path->pdata[l], i) ? 1 : CURVE_STEPS;
            for (int step = 0; step < steps; step++) {
                GwPoint from = gw_cubic_at(curve.p, (float) step / (float) steps);
                GwPoint to = gw_cubic_at(curve.p, (float) (step + 1) / (float) steps);
                g_array_append_val(chords, ((Chord){from, gw_point_sub(to, from)}));
            }
        }
    }
    return chords;
}

static Depths sound(const GArray *chords, const GwCubic *curve, float t)
{
    GwPoint point = gw_cubic_at(curve->p, t), heading = gw_cubic_heading(curve, t);
    Depths depths = {INFINITY, INFINITY};
    bool is_gap = false;
    for (guint i = 0; i < chords->len; i++) {
        Chord chord = g_array_index(chords, Chord, i);
        float ahead = gw_point_dot(gw_point_sub(chord.from, point), heading);
        float back = -gw_point_dot(chord.along, heading);
        if (ahead < 0 || ahead >= back)
            continue;
        GwPoint hit = gw_point_step(chord.from, chord.along, ahead / back);
        float distance = gw_point_dot(gw_point_sub(hit, point), gw_point_outward(heading));
        if (distance < 0) {
            depths.ink = MIN(depths.ink, -distance);
        } else if (distance < depths.paper) {
            depths.paper = distance;
            is_gap = back > FACING_COSINE * gw_point_length(chord.along);
        }
    }
    return (Depths){is_gap ? depths.paper : INFINITY, depths.ink};
}

static void sample_strokes(const GArray *chords, const GwCubic *curve, GArray *widths[2])
{
    int count = (int) (gw_point_distance(curve->p[0], curve->p[3]) / SAMPLE_SPACING);
    for (int i = 0; i < count; i++) {
        float t = ((float) i + 0.5f) / (float) count, ink = sound(chords, curve, t).ink;
        GwPoint heading = gw_cubic_heading(curve, t);
        if (isfinite(ink) && MAX(fabsf(heading.x), fabsf(heading.y)) > 0.9f)
            gw_samples_add(widths[fabsf(heading.x) > fabsf(heading.y)], ink);
    }
}

GwPoint gw_measure_strokes(GwPath *const *paths, guint count)
{
    GArray *widths[] = {gw_samples_new(), gw_samples_new()};
    for (guint p = 0; p < count; p++) {
        g_autoptr(GArray) chords = list_chords(paths[p]);
        for (guint l = 0; l < paths[p]->len; l++) {
            for (int i = 0; i < gw_loop_count(paths[p]->pdata[l]); i++) {
                GwCubic curve = gw_loop_cubic(paths[p]->pdata[l], i);
                sample_strokes(chords, &curve, widths);
            }
        }
    }
    return (GwPoint){gw_samples_take_median(widths[0], USUAL_STROKE),
                     gw_samples_take_median(widths[1], USUAL_STROKE)};
}

static float middle_of(float a, float b, float c)
{
    return MAX(MIN(a, b), MIN(MAX(a, b), c));
}

/* The room at each end of a segment: the gap before it, and the stroke behind it. */
typedef struct {
    float paper, ink;
    float near_ink[2]; /* a curve may run from a stem to a hairline, which must not be cut */
} Room;

static Room find_room(const GArray *chords, const GwLoop *loop, int segment)
{
    GwCubic curve = gw_loop_cubic(loop, segment);
    Depths d[PROBES];
    for (int i = 0; i < PROBES; i++)
        d[i] = sound(chords, &curve, ((float) i + 0.5f) / PROBES);
    float ink = middle_of(d[0].ink, d[1].ink, d[2].ink);
    Room room = {middle_of(d[0].paper, d[1].paper, d[2].paper), ink, {ink, ink}};
    if (!gw_loop_is_line(loop, segment)) {
        room.near_ink[0] = d[0].ink;
        room.near_ink[1] = d[PROBES - 1].ink;
    }
    return room;
}

static float signed_square(float value)
{
    return value * fabsf(value);
}

/* How far an edge moves out at one @end of its segment. */
static float find_distance(GwPoint normal, const GwSwelling *swelling, const Room *room, int end)
{
    GwPoint amount = swelling->amount;
    float across = MIN(amount.x, MAX(amount.y, swelling->stroke_share * room->ink));
    float square =
        signed_square(fabsf(normal.x) * across) + signed_square(fabsf(normal.y) * amount.y);
    return square >= 0 ? MIN(sqrtf(square), GAP_SHARE * room->paper)
                       : -MIN(sqrtf(-square), swelling->stroke_share * room->near_ink[end]);
}

static GwPoint shift_node(const GwLoop *loop, int index, const GwSwelling *swelling,
                          const Room *before, const Room *after)
{
    GwPoint amount = {fabsf(swelling->amount.x), fabsf(swelling->amount.y)};
    GwPoint in = gw_point_outward(gw_loop_arriving(loop, index));
    GwPoint out = gw_point_outward(gw_loop_leaving(loop, index));
    float first = find_distance(in, swelling, before, 1);
    float second = find_distance(out, swelling, after, 0);
    float sine = gw_point_cross(in, out);
    if (fabsf(sine) < 0.3f && gw_point_dot(in, out) > 0) {
        /* A line must move alike at both ends. */
        if (gw_loop_is_line(loop, index - 1) != gw_loop_is_line(loop, index))
            return gw_loop_is_line(loop, index) ? gw_point_scale(out, second)
                                                : gw_point_scale(in, first);
        return gw_point_scale(gw_point_unit(gw_point_add(in, out)), (first + second) / 2);
    }
    GwPoint mitre = {first * out.y - second * in.y, second * in.x - first * out.x};
    mitre = gw_point_scale(mitre, 1 / copysignf(fabsf(sine) + 1e-6f, sine));
    float most = (sine > 0 ? MAX_POINT_SHIFT : MAX_NOTCH_SHIFT) * MAX(amount.x, amount.y);
    mitre = gw_point_scale(mitre, MIN(1, most / (gw_point_length(mitre) + 1e-6f)));
    /* A point must not grow past the line that it reaches to. */
    if (sine > 0 && gw_loop_chord(loop, index - 1).y * gw_loop_chord(loop, index).y <= 0)
        mitre.y = CLAMP(mitre.y, -amount.y, amount.y);
    return mitre;
}

static float find_rise(const GwSwelling *swelling, float y)
{
    if (swelling->high <= swelling->low)
        return swelling->rise * swelling->amount.y;
    float share = (y - swelling->low) / (swelling->high - swelling->low);
    return swelling->amount.y * (1 - 2 * CLAMP(share, 0, 1));
}

void gw_path_swell(GwPath *path, const GwSwelling *swelling)
{
    g_autoptr(GArray) chords = list_chords(path);
    for (guint l = 0; l < path->len; l++) {
        GwLoop *loop = path->pdata[l];
        g_autofree GwPoint *shifts = g_new(GwPoint, loop->len);
        Room before = find_room(chords, loop, -1);
        for (int i = 0; i < gw_loop_count(loop); i++) {
            Room after = find_room(chords, loop, i);
            shifts[i] = shift_node(loop, i, swelling, &before, &after);
            shifts[i].y += find_rise(swelling, gw_loop_node(loop, i)->at.y);
            before = after;
        }
        gw_loop_shift(loop, shifts);
    }
}
