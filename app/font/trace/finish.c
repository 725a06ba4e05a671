#include "finish.h"

#include "field.h"
#include "path.h"
#include "samples.h"
#include "stretches.h"
#include "unite.h"

/* In pixels. */
constexpr float RULED_TOLERANCE = 0.27f;
constexpr float FREE_TOLERANCE = 0.16f;
constexpr float RULED_BLUR = 2.3f;
constexpr float FREE_BLUR = 1.4f;
constexpr float MIN_RULED_LENGTH = 9.0f;
constexpr float MAX_RADIUS = 4.5f;
constexpr float SOFT_RADIUS = 7.0f;
constexpr float MAX_BRACKET_RADIUS = 5.0f;

/* The designer's edges are as they were meant, but those of a model's sample wobble. */
constexpr float DRAWN_TOLERANCE = 0.17f;

/* Shares of the plain letters' ruled length. Letters that have little say little. */
constexpr float FREE_SHARE = 0.2f;
constexpr float RULED_SHARE = 0.45f;
constexpr float BENEFIT_OF_DOUBT = 25.0f;

constexpr float MIN_SLANT = 0.04f;
constexpr float MAX_SLANT = 0.6f;
constexpr float SLANT_SPREAD = 0.035f;

/* In radians, and as a share of the plain letters' corners. */
constexpr float CORNER_TURN = 0.7f;
constexpr float SHARP_SHARE = 0.35f;

/* Quarter turns a letter, beyond those of the plain ones. */
constexpr float MIN_BRACKETS = 1.5f;

/* Appends the long straight edges of @glyph, as a model sees it, to @lines as vectors. */
static void add_lines(GArray *lines, const GwGlyph *glyph)
{
    GwFinish finish = {glyph->origin == GW_ORIGIN_GENERATED ? RULED_TOLERANCE : DRAWN_TOLERANCE,
                       FREE_BLUR};
    g_autoptr(GwRaster) field = gw_field_new(glyph, 1);
    g_autoptr(GPtrArray) contours = gw_raster_find_contours(field, 0);
    for (guint c = 0; c < contours->len; c++) {
        g_autoptr(GwRing) ring = gw_ring_new(contours->pdata[c], 1);
        g_autoptr(GArray) stretches = gw_find_stretches(ring, &finish);
        for (guint i = 0; i < stretches->len; i++) {
            const GwStretch *stretch = &g_array_index(stretches, GwStretch, i);
            GwPoint line = gw_point_scale(stretch->line.direction, gw_stretch_length(stretch));
            if (stretch->curvature == 0 && gw_stretch_length(stretch) >= MIN_RULED_LENGTH)
                g_array_append_val(lines, line);
        }
    }
}

static float sum_along(const GArray *lines, GwPoint way)
{
    float sum = 0;
    for (guint i = 0; i < lines->len; i++) {
        GwPoint line = g_array_index(lines, GwPoint, i);
        if (fabsf(gw_point_cross(gw_point_unit(line), gw_point_unit(way))) < SLANT_SPREAD)
            sum += gw_point_length(line);
    }
    return sum;
}

/* Diagonals that lean one way are matched by some that lean the other, and stems are not. */
static float find_slant(const GArray *lines)
{
    float best = 0, most = 1.5f * sum_along(lines, (GwPoint){0, 1}) + BENEFIT_OF_DOUBT;
    for (guint i = 0; i < lines->len; i++) {
        GwPoint line = g_array_index(lines, GwPoint, i);
        float length = sum_along(lines, line) - sum_along(lines, (GwPoint){-line.x, line.y});
        /* Of lines that agree, the longest is measured best. */
        length += 0.1f * gw_point_length(line);
        if (fabsf(line.x) < MAX_SLANT * fabsf(line.y) && length > most) {
            most = length;
            best = line.x / line.y;
        }
    }
    return fabsf(best) < MIN_SLANT ? 0 : best;
}

static float sum_ruled(const GArray *lines, float slant)
{
    return sum_along(lines, (GwPoint){slant, 1}) + sum_along(lines, (GwPoint){1, 0});
}

/* The corners of some letters, and the curves that stand in for corners. */
typedef struct {
    float corners[2], brackets;
    GArray *radii[2];
} Census;

static void count_turns(Census *census, const GwLoop *loop, int index, float scale)
{
    GwPoint leaving = gw_loop_leaving(loop, index);
    float turn = gw_point_turn(gw_loop_arriving(loop, index), leaving);
    census->corners[turn < 0] += fabsf(turn) > CORNER_TURN ? 1 : 0;
    float bend = gw_point_turn(leaving, gw_loop_arriving(loop, index + 1));
    if (fabsf(bend) < CORNER_TURN / 2)
        return;
    float radius =
        scale * gw_point_length(gw_loop_chord(loop, index)) / (2 * sinf(fabsf(bend) / 2));
    if (radius < 1.3f * MAX_RADIUS)
        gw_samples_add(census->radii[bend < 0], MIN(radius, MAX_RADIUS));
    if (bend < 0 && radius < MAX_BRACKET_RADIUS)
        census->brackets -= bend / (float) G_PI_2;
}

static void add_turns(Census *census, const GwGlyph *glyph)
{
    g_autoptr(GwOutline) outline = gw_outline_unite(glyph->outline);
    g_autoptr(GwPath) path = gw_path_new_from_outline(outline);
    float scale = gw_field_placement(glyph, 1).scale;
    for (guint l = 0; l < path->len; l++)
        for (int i = 0; i < gw_loop_count(path->pdata[l]); i++)
            count_turns(census, path->pdata[l], i, scale);
}

static void measure_corners(GwFinish *finish, const GwExample *examples, guint count)
{
    Census own = {.radii = {gw_samples_new(), gw_samples_new()}};
    Census usual = {.radii = {gw_samples_new(), gw_samples_new()}};
    for (guint i = 0; i < count; i++) {
        add_turns(&own, examples[i].glyph);
        add_turns(&usual, examples[i].plain);
    }
    for (int side = GW_CONVEX; side <= GW_CONCAVE; side++) {
        float radius = gw_samples_take_median(own.radii[side], MAX_RADIUS);
        finish->radii[side] = own.corners[side] < SHARP_SHARE * usual.corners[side] ? radius : 0;
        g_array_unref(usual.radii[side]);
    }
    finish->has_brackets = own.brackets > usual.brackets + MIN_BRACKETS * (float) count;
}

GwFinish gw_finish_measure(const GwExample *examples, guint count)
{
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(GwPoint));
    g_autoptr(GArray) usual = g_array_new(false, false, sizeof(GwPoint));
    for (guint i = 0; i < count; i++) {
        add_lines(lines, examples[i].glyph);
        add_lines(usual, examples[i].plain);
    }
    float slant = find_slant(lines);
    float share =
        (sum_ruled(lines, slant) + BENEFIT_OF_DOUBT) / (sum_ruled(usual, 0) + BENEFIT_OF_DOUBT);
    float regularity = CLAMP((share - FREE_SHARE) / (RULED_SHARE - FREE_SHARE), 0, 1);
    GwFinish finish = {FREE_TOLERANCE + (RULED_TOLERANCE - FREE_TOLERANCE) * regularity,
                       FREE_BLUR + (RULED_BLUR - FREE_BLUR) * regularity, .regularity = regularity,
                       .slant = slant};
    measure_corners(&finish, examples, count);
    return finish;
}

void gw_finish_soften(GwFinish *finish)
{
    finish->radii[GW_CONVEX] = SOFT_RADIUS;
}
