#include "heights.h"

#include "samples.h"

/* How far from a line an edge may be and still belong on it. */
constexpr float CAPTURE = 26.0f;
constexpr float SKELETON_CAPTURE = 24.0f;

constexpr float MIN_OVERSHOOT = 4.0f;
constexpr float MAX_OVERSHOOT = 22.0f;
constexpr float MIN_FLAT_LENGTH = 60.0f;

/* Figures that are this near to the capitals' height are meant to match it. */
constexpr float LINING = 15.0f;

enum {
    BASELINE,
    X_HEIGHT,
    CAP_HEIGHT,
    ASCENDER,
    DESCENDER,
    FIGURE_HEIGHT,
    N_LINES
};
enum {
    FLAT,
    ROUND,
    N_SHAPES
};
enum {
    DESIGNED,
    GENERATED,
    SKELETON,
    N_SOURCES
};
enum {
    LOWER = 1,
    UPPER = 2,
    FIGURE = 4,
    SIGN = 8
};

static const struct {
    int facing, users;
    const char *letters[N_SHAPES]; /* whose box ends on the line, or overshoots it */
} lines[N_LINES] = {
    [BASELINE] = {-1,
                  LOWER | UPPER | FIGURE | SIGN,
                  {"HEFILTZhimnrxzНЕТПнптΗΕΤΠ", "OCGSoceasОСоеса"}},
    [X_HEIGHT] = {1, LOWER, {"xzvwyнптх", "oceasnmоеса"}},
    [CAP_HEIGHT] = {1, UPPER | SIGN, {"HEFILTZBDPRНЕТПΗΕΤΠ", "OCGSQОСΟ"}},
    [ASCENDER] = {1, LOWER, {"bdhkl", ""}},
    [DESCENDER] = {-1, LOWER, {"pqр", "g"}},
    [FIGURE_HEIGHT] = {1, FIGURE, {"7", "0239"}},
};

struct GwHeights {
    GArray *samples[N_LINES][N_SOURCES][N_SHAPES];
    float medians[N_LINES][N_SOURCES][N_SHAPES]; /* NAN where there are no samples */
};

GwHeights *gw_heights_new()
{
    GwHeights *heights = g_new(GwHeights, 1);
    for (int line = 0; line < N_LINES; line++) {
        for (int i = 0; i < N_SOURCES * N_SHAPES; i++) {
            heights->samples[line][i / N_SHAPES][i % N_SHAPES] = gw_samples_new();
            heights->medians[line][i / N_SHAPES][i % N_SHAPES] = NAN;
        }
    }
    return heights;
}

void gw_heights_free(GwHeights *heights)
{
    for (int line = 0; line < N_LINES; line++)
        for (int i = 0; i < N_SOURCES * N_SHAPES; i++)
            g_array_unref(heights->samples[line][i / N_SHAPES][i % N_SHAPES]);
    g_free(heights);
}

static void add_sample(GwHeights *heights, int line, int source, int shape, const GwGlyph *glyph)
{
    GwBox box = gw_outline_bounds(glyph->outline);
    GArray *samples = heights->samples[line][source][shape];
    gw_samples_add(samples, lines[line].facing > 0 ? box.top : box.bottom);
    heights->medians[line][source][shape] = gw_samples_take_median(g_array_copy(samples), NAN);
}

void gw_heights_learn(GwHeights *heights, const GwGlyph *glyph, const GwGlyph *skeleton)
{
    for (int line = 0; line < N_LINES; line++) {
        for (int shape = 0; shape < N_SHAPES; shape++) {
            if (g_utf8_strchr(lines[line].letters[shape], -1, glyph->character) == nullptr)
                continue;
            add_sample(heights, line, glyph->origin == GW_ORIGIN_GENERATED ? GENERATED : DESIGNED,
                       shape, glyph);
            add_sample(heights, line, SKELETON, shape, skeleton);
        }
    }
}

static float find_overshoot(const GwHeights *heights)
{
    for (int source = DESIGNED; source <= GENERATED; source++) {
        GArray *samples = gw_samples_new();
        for (int line = BASELINE; line <= CAP_HEIGHT; line++) {
            const float *at = heights->medians[line][source];
            if (!isnan(at[ROUND] - at[FLAT]))
                gw_samples_add(samples, (at[ROUND] - at[FLAT]) * (float) lines[line].facing);
        }
        float overshoot = gw_samples_take_median(samples, NAN);
        if (!isnan(overshoot))
            return CLAMP(overshoot, 0, MAX_OVERSHOOT);
    }
    return 0;
}

/* The height of flat edges, by the letters of @source. NAN if none of them shows it. */
static float find_level(const GwHeights *heights, int line, int source, float overshoot)
{
    const float *at = heights->medians[line][source];
    return isnan(at[FLAT]) ? at[ROUND] - overshoot * (float) lines[line].facing : at[FLAT];
}

static float choose_level(const GwHeights *heights, int line, float overshoot)
{
    float designed = find_level(heights, line, DESIGNED, overshoot);
    if (!isnan(designed))
        return designed;
    float generated = find_level(heights, line, GENERATED, overshoot);
    float usual = line == BASELINE        ? 0
                  : line == CAP_HEIGHT    ? GW_CAP_HEIGHT
                  : line == FIGURE_HEIGHT ? choose_level(heights, CAP_HEIGHT, overshoot)
                                          : NAN;
    return fabsf(generated - usual) < LINING ? usual : generated;
}

static int classify(gunichar character)
{
    return g_unichar_islower(character)   ? LOWER
           : g_unichar_isupper(character) ? UPPER
           : g_unichar_isdigit(character) ? FIGURE
                                          : SIGN;
}

static float share_across(const GwEdge *edge, GwBox box)
{
    return ((edge->from + edge->to) / 2 - box.left) / gw_box_width(box);
}

/* The one of a skeleton's @edges, at @level and with that @facing, that is nearest to @share of the
 * way across its @box. */
static const GwEdge *find_twin(const GArray *edges, GwBox box, int facing, float level, float share)
{
    const GwEdge *twin = nullptr;
    for (guint i = 0; i < edges->len; i++) {
        const GwEdge *edge = &g_array_index(edges, GwEdge, i);
        if (edge->facing == facing && edge->kind != GW_EDGE_HOLLOW &&
            fabsf(edge->at - level) < SKELETON_CAPTURE &&
            (twin == nullptr ||
             fabsf(share_across(edge, box) - share) < fabsf(share_across(twin, box) - share)))
            twin = edge;
    }
    return twin;
}

void gw_heights_place(const GwHeights *heights, const GArray *edges, GwBox box,
                      const GwGlyph *skeleton, float *goals)
{
    g_autoptr(GwPath) plain = gw_path_new_from_outline(skeleton->outline);
    g_autoptr(GArray) twins = gw_find_edges(plain, GW_AXIS_Y, 1);
    GwBox plain_box = gw_outline_bounds(skeleton->outline);
    float overshoot = find_overshoot(heights);
    for (int line = 0; line < N_LINES; line++) {
        if ((lines[line].users & classify(skeleton->character)) == 0)
            continue;
        float facing = (float) lines[line].facing, level = choose_level(heights, line, overshoot);
        float drawn = find_level(heights, line, GENERATED, overshoot);
        float usual = find_level(heights, line, SKELETON, 2 * MIN_OVERSHOOT);
        /* Small capitals have neither. */
        if ((line == ASCENDER && usual < GW_CAP_HEIGHT - 2 * CAPTURE) ||
            (line == DESCENDER && usual > -4 * CAPTURE))
            continue;
        for (guint i = 0; i < edges->len; i++) {
            const GwEdge *edge = &g_array_index(edges, GwEdge, i);
            const GwEdge *twin =
                find_twin(twins, plain_box, edge->facing, usual, share_across(edge, box));
            if (edge->facing != lines[line].facing || edge->kind == GW_EDGE_HOLLOW ||
                twin == nullptr)
                continue;
            bool is_flat =
                (edge->kind == GW_EDGE_LINE && edge->to - edge->from > MIN_FLAT_LENGTH) ||
                (twin->at - usual) * facing < MIN_OVERSHOOT;
            float beyond = is_flat ? 0 : overshoot * facing, at = edge->at - beyond;
            /* The model may draw all its letters a little off the designer's line. */
            if (fabsf(at - level) < CAPTURE ||
                (fabsf(at - drawn) < CAPTURE && fabsf(drawn - level) < 2 * CAPTURE))
                goals[i] = level + beyond;
        }
    }
}
