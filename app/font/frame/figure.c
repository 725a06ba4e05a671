#include "figure.h"

#include "raster.h"

/* Edges are cut into chords of about this share of the letter's longer side. */
constexpr float CHORD_SHARE = 0.06f;
constexpr int MAX_CHORDS_A_SEGMENT = 48;

/* The grid reaches this many standard deviations of the edge from its centre. */
constexpr float REACH = 1.85f;

/* At 1 every letter would be stretched to a square, and l could not be told from a full stop. */
constexpr float SQUARENESS = 0.65f;

constexpr float BLUR = 0.16f;

/* Edges of less than this share of the mean count for little, as they may be noise. */
constexpr float FLOOR = 0.3f;

constexpr int LANES = 8;

/* Polygons as gw_raster_find_contours() gives them. */
static GPtrArray *flatten(const GwOutline *outline)
{
    GPtrArray *contours = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
    float chord = CHORD_SHARE * gw_box_longer_side(gw_outline_bounds(outline));
    for (guint i = 0; i < outline->len && chord > 0; i++) {
        if (gw_outline_segment(outline, i)->verb == GW_MOVE) {
            g_ptr_array_add(contours, g_array_sized_new(false, false, sizeof(GwPoint), 128));
            continue;
        }
        GwPoint curve[4];
        gw_outline_get_cubic(outline, i, curve);
        GwPoint middle = gw_cubic_at(curve, 0.5f);
        float length = gw_point_distance(curve[0], middle) + gw_point_distance(middle, curve[3]);
        int steps = 1 + (int) fminf(length / chord, MAX_CHORDS_A_SEGMENT);
        for (int step = 0; step < steps; step++) {
            GwPoint point = gw_cubic_at(curve, (float) step / (float) steps);
            g_array_append_val(contours->pdata[contours->len - 1], point);
        }
    }
    return contours;
}

float gw_outline_pen_width(const GwOutline *outline)
{
    g_autoptr(GPtrArray) contours = flatten(outline);
    return fabsf(gw_contours_stroke_width(contours));
}

typedef struct {
    GwPoint middle, along;
} Chord;

static GArray *list_chords(const GwOutline *outline, GwDistortion distortion)
{
    g_autoptr(GPtrArray) contours = flatten(outline);
    GArray *chords = g_array_sized_new(false, false, sizeof(Chord), 256);
    for (guint c = 0; c < contours->len; c++) {
        const GArray *contour = contours->pdata[c];
        for (guint i = 0; i < contour->len; i++) {
            GwPoint from = g_array_index(contour, GwPoint, i);
            GwPoint to = g_array_index(contour, GwPoint, (i + 1) % contour->len);
            GwPoint out = gw_point_outward(gw_point_direction(from, to));
            Chord chord = {gw_point_step(gw_point_mix(from, to, 0.5f), out, distortion.swelling),
                           gw_point_sub(to, from)};
            chord.middle.x += distortion.slant * chord.middle.y;
            chord.along.x += distortion.slant * chord.along.y;
            g_array_append_val(chords, chord);
        }
    }
    return chords;
}

/* Moves the chords onto the grid, by their moments rather than their box, which a flourish would
 * stretch. */
static void fit_to_grid(Chord *chords, guint count)
{
    float total = 1e-12f;
    GwPoint sum = {}, squares = {};
    for (guint i = 0; i < count; i++) {
        total += gw_point_length(chords[i].along);
        sum = gw_point_step(sum, chords[i].middle, gw_point_length(chords[i].along));
    }
    for (guint i = 0; i < count; i++) {
        GwPoint at = chords[i].middle = gw_point_step(chords[i].middle, sum, -1 / total);
        squares = gw_point_step(squares, (GwPoint){at.x * at.x, at.y * at.y},
                                gw_point_length(chords[i].along) / total);
    }
    float longer = sqrtf(MAX(squares.x, squares.y)) + 1e-12f, half = GW_FIGURE_CELLS / 2.0f;
    GwPoint scale = {powf(MAX(sqrtf(squares.x) / longer, 0.1f), -SQUARENESS),
                     powf(MAX(sqrtf(squares.y) / longer, 0.1f), -SQUARENESS)};
    scale = gw_point_scale(scale, half / (REACH * longer));
    for (guint i = 0; i < count; i++) {
        GwPoint at = chords[i].middle, along = chords[i].along;
        chords[i] = (Chord){{at.x * scale.x + half - 0.5f, at.y * scale.y + half - 0.5f},
                            {along.x * scale.x, along.y * scale.y}};
    }
}

/* Shares @length between the four cells around @at. */
static void deposit(GwFigure *figure, GwPoint at, int heading, float length)
{
    const float last = GW_FIGURE_CELLS - 1.001f;
    at = gw_box_clamp((GwBox){0, 0, last, last}, at);
    int left = (int) at.x, bottom = (int) at.y;
    for (int y = bottom; y <= bottom + 1; y++)
        for (int x = left; x <= left + 1; x++)
            figure->edges[(y * GW_FIGURE_CELLS + x) * GW_FIGURE_HEADINGS + heading] +=
                length * (1 - fabsf(at.x - (float) x)) * (1 - fabsf(at.y - (float) y));
}

/* Splits @chord into a part along an axis and a part along a diagonal. Headings count
 * anticlockwise from east. */
static void add_chord(GwFigure *figure, Chord chord)
{
    float across = fabsf(chord.along.x), up = fabsf(chord.along.y);
    bool leftward = chord.along.x < 0, downward = chord.along.y < 0;
    int axis = across > up ? 4 * leftward : 2 + 4 * downward;
    int diagonal = 1 + 4 * downward + 2 * (leftward != downward);
    deposit(figure, chord.middle, axis, fabsf(across - up));
    deposit(figure, chord.middle, diagonal, (float) G_SQRT2 * MIN(across, up));
}

/* Lets neighbours share their edges, along an axis of @length entries that are @stride apart. */
static void blur(GwFigure *figure, int stride, int length, bool wraps)
{
    const GwFigure sharp = *figure;
    for (int line = 0; line < (int) G_N_ELEMENTS(figure->edges); line += stride * length) {
        for (int place = 0; place < length; place++) {
            int before = wraps ? (place + length - 1) % length : MAX(place - 1, 0);
            int after = wraps ? (place + 1) % length : MIN(place + 1, length - 1);
            for (int i = line; i < line + stride; i++)
                /* NOLINTNEXTLINE(*.ArrayBound): places are below @length */
                figure->edges[i + place * stride] +=
                    BLUR * (sharp.edges[i + before * stride] + sharp.edges[i + after * stride]);
        }
    }
}

/* Roots make it matter more that an edge is there than how long it is. */
static void compress(GwFigure *figure)
{
    const gsize count = G_N_ELEMENTS(figure->edges);
    float mean = 1e-12f, energy = 1e-12f;
    for (gsize i = 0; i < count; i++)
        mean += figure->edges[i] / (float) count;
    for (gsize i = 0; i < count; i++) {
        figure->edges[i] = sqrtf(figure->edges[i] / mean + FLOOR) - sqrtf(FLOOR);
        energy += figure->edges[i] * figure->edges[i];
    }
    for (gsize i = 0; i < count; i++)
        figure->edges[i] /= sqrtf(energy);
}

void gw_figure_measure(const GwOutline *outline, GwDistortion distortion, GwFigure *figure)
{
    g_autoptr(GArray) chords = list_chords(outline, distortion);
    fit_to_grid((Chord *) chords->data, chords->len);
    *figure = (GwFigure){};
    for (guint i = 0; i < chords->len; i++)
        add_chord(figure, g_array_index(chords, Chord, i));
    blur(figure, 1, GW_FIGURE_HEADINGS, true);
    blur(figure, GW_FIGURE_HEADINGS, GW_FIGURE_CELLS, false);
    blur(figure, GW_FIGURE_HEADINGS * GW_FIGURE_CELLS, GW_FIGURE_CELLS, false);
    compress(figure);
}

float gw_figure_unlikeness(const GwFigure *a, const GwFigure *b)
{
    /* Separate sums let the compiler use vector instructions. */
    float sums[LANES] = {}, unlikeness = 1;
    for (gsize i = 0; i < G_N_ELEMENTS(a->edges); i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += a->edges[i + lane] * b->edges[i + lane];
    for (int lane = 0; lane < LANES; lane++)
        unlikeness -= sums[lane];
    return unlikeness;
}
