#include "guides.h"

#include "heights.h"
#include "unite.h"

/* In font units. */
constexpr float EXACT_TILT = 1.0f;
constexpr float MAX_BAR_TILT = 15.0f;
constexpr float MAX_STEM_TILT = 25.0f;
constexpr float COLLINEAR = 7.0f;
constexpr float MIN_WIDTH_CHANGE = 6.0f;
constexpr float MAX_WIDTH_CHANGE = 20.0f;
constexpr float INFLUENCE = 15.0f;

/* Of a stem's width. One that differs from a guide by more is meant to. */
constexpr float WIDTH_CHANGE = 0.14f;

/* For straight stems. Round ones are judged by the longest bowl, as a small one may be thinned. */
constexpr float DESIGNED_AUTHORITY = 100.0f;

/* Even a free hand keeps somewhat to its lines. */
constexpr float MIN_PULL = 0.3f;

enum {
    LOWER_CASE,
    CAPITALS,
    FULL_WIDTH,
    N_CASES
};

typedef struct {
    int letter_case;
    GwAxis axis;
    bool is_round;
    float width, authority;
} Width;

struct GwGuides {
    GwFinish finish;
    GwHeights *heights;
    GArray *widths;
};

/* The edges along one axis, and where they are to go: NAN until that is decided. */
typedef struct {
    GwAxis axis;
    GArray *edges;
    float *goals;
} Plan;

GwGuides *gw_guides_new(const GwFinish *finish)
{
    GwGuides *guides = g_new(GwGuides, 1);
    *guides = (GwGuides){*finish, gw_heights_new(), g_array_new(false, false, sizeof(Width))};
    return guides;
}

void gw_guides_free(GwGuides *guides)
{
    gw_heights_free(guides->heights);
    g_array_unref(guides->widths);
    g_free(guides);
}

static int case_of(gunichar character)
{
    return gw_character_is_full_width(character) ? FULL_WIDTH
           : g_unichar_islower(character)        ? LOWER_CASE
                                                 : CAPITALS;
}

static GwPath *upright_path(const GwGuides *guides, const GwOutline *outline)
{
    GwPath *path = gw_path_new_from_outline(outline);
    gw_path_transform(path, (GwPoint){1, 1}, -guides->finish.slant);
    return path;
}

void gw_guides_learn(GwGuides *guides, const GwGlyph *glyph, const GwGlyph *skeleton)
{
    gw_heights_learn(guides->heights, glyph, skeleton);
    g_autoptr(GwOutline) united = gw_outline_unite(glyph->outline);
    g_autoptr(GwPath) path = upright_path(guides, united);
    float authority = glyph->origin == GW_ORIGIN_GENERATED ? 1 : DESIGNED_AUTHORITY;
    for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++) {
        g_autoptr(GArray) edges = gw_find_edges(path, axis, COLLINEAR);
        g_autoptr(GArray) stems = gw_find_stems(edges);
        for (guint i = 0; i < stems->len; i++) {
            GwStem stem = g_array_index(stems, GwStem, i);
            Width width = {case_of(glyph->character), axis, stem.is_round, stem.width,
                           (stem.is_round ? 1 : authority) * stem.length};
            g_array_append_val(guides->widths, width);
        }
    }
}

static float choose_width(const GwGuides *guides, int letter_case, GwAxis axis, GwStem stem)
{
    Width best = {.width = stem.width};
    float reach = CLAMP(WIDTH_CHANGE * stem.width, MIN_WIDTH_CHANGE, MAX_WIDTH_CHANGE);
    for (guint i = 0; i < guides->widths->len; i++) {
        Width width = g_array_index(guides->widths, Width, i);
        if (width.letter_case == letter_case && width.axis == axis &&
            width.is_round == stem.is_round && fabsf(width.width - stem.width) < reach &&
            width.authority > best.authority)
            best = width;
    }
    return stem.width + (best.width - stem.width) * guides->finish.regularity;
}

static const GwEdge *edge_of(const Plan *plan, guint index)
{
    return &g_array_index(plan->edges, GwEdge, index);
}

/* Lines that are nearly one, as on both sides of a crossbar, go to one place. */
static void decide(Plan *plan, guint index, float goal)
{
    const GwEdge *edge = edge_of(plan, index);
    plan->goals[index] = goal;
    for (guint i = 0; i < plan->edges->len && edge->kind == GW_EDGE_LINE; i++) {
        const GwEdge *other = edge_of(plan, i);
        if (isnan(plan->goals[i]) && other->kind == GW_EDGE_LINE && other->facing == edge->facing &&
            fabsf(other->at - edge->at) < COLLINEAR)
            plan->goals[i] = goal;
    }
}

/* How far a point moves with the decided edges that are nearest to it. */
static float follow_edges(const Plan *plan, float along, float across)
{
    float sum = 0, total = 0;
    for (guint i = 0; i < plan->edges->len; i++) {
        const GwEdge *edge = edge_of(plan, i);
        GwPoint gap = {along - edge->at, across - CLAMP(across, edge->from, edge->to)};
        float nearness = 1 / (gw_point_dot(gap, gap) / (INFLUENCE * INFLUENCE) + 1);
        if (!isnan(plan->goals[i])) {
            sum += nearness * nearness * (plan->goals[i] - edge->at);
            total += nearness * nearness;
        }
    }
    return total > 0 ? sum / total : 0;
}

static float carry_edge(const Plan *plan, guint index)
{
    const GwEdge *edge = edge_of(plan, index);
    return edge->at + follow_edges(plan, edge->at, (edge->from + edge->to) / 2);
}

static void plan_stems(Plan *plan, const GwGuides *guides, int letter_case)
{
    g_autoptr(GArray) stems = gw_find_stems(plan->edges);
    for (guint i = 0; i < stems->len; i++) {
        GwStem stem = g_array_index(stems, GwStem, i);
        float width = choose_width(guides, letter_case, plan->axis, stem);
        const float *low = &plan->goals[stem.low], *high = &plan->goals[stem.high];
        if (isnan(*low) && isnan(*high))
            decide(plan, stem.low, edge_of(plan, stem.low)->at + (stem.width - width) / 2);
        if (isnan(*high))
            decide(plan, stem.high, *low + width);
        else if (isnan(*low))
            decide(plan, stem.low, *high - width);
    }
}

static void carry_out(const Plan *plan, GwPath *path)
{
    GwPoint way = plan->axis == GW_AXIS_X ? (GwPoint){1, 0} : (GwPoint){0, 1};
    for (guint l = 0; l < path->len; l++) {
        GwLoop *loop = path->pdata[l];
        g_autofree GwPoint *shifts = g_new(GwPoint, loop->len);
        for (int i = 0; i < gw_loop_count(loop); i++) {
            GwPoint at = gw_loop_node(loop, i)->at;
            shifts[i] = gw_point_scale(
                way, follow_edges(plan, gw_along(at, plan->axis), gw_across(at, plan->axis)));
        }
        for (guint e = 0; e < plan->edges->len; e++) {
            const GwEdge *edge = edge_of(plan, e);
            for (int i = edge->node;
                 edge->loop == l && i <= edge->node + (edge->kind == GW_EDGE_LINE); i++)
                shifts[i % gw_loop_count(loop)] = gw_point_scale(
                    way, rintf(plan->goals[e]) - gw_along(gw_loop_node(loop, i)->at, plan->axis));
        }
        gw_loop_shift(loop, shifts);
    }
}

static void align(const GwGuides *guides, GwPath *path, GwAxis axis, GwBox box,
                  const GwGlyph *skeleton)
{
    float regularity = guides->finish.regularity;
    float tilt = MAX(EXACT_TILT, (axis == GW_AXIS_Y ? MAX_BAR_TILT : MAX_STEM_TILT) * regularity);
    g_autoptr(GArray) edges = gw_find_edges(path, axis, tilt);
    g_autofree float *goals = g_new(float, edges->len + 1);
    Plan plan = {axis, edges, goals};
    for (guint i = 0; i < edges->len; i++)
        goals[i] = NAN;
    if (axis == GW_AXIS_Y && case_of(skeleton->character) != FULL_WIDTH)
        gw_heights_place(guides->heights, edges, box, skeleton, goals);
    for (guint i = 0; i < edges->len; i++)
        goals[i] +=
            (edge_of(&plan, i)->at - goals[i]) * (1 - MIN_PULL) * CLAMP(2 - 3 * regularity, 0, 1);
    plan_stems(&plan, guides, case_of(skeleton->character));
    for (guint i = 0; i < edges->len; i++)
        if (isnan(goals[i]))
            decide(&plan, i, carry_edge(&plan, i));
    carry_out(&plan, path);
}

void gw_guides_apply(const GwGuides *guides, GwOutline *outline, const GwGlyph *skeleton)
{
    g_autoptr(GwPath) path = upright_path(guides, outline);
    gw_path_store(path, outline);
    GwBox box = gw_outline_bounds(outline);
    align(guides, path, GW_AXIS_Y, box, skeleton);
    align(guides, path, GW_AXIS_X, box, skeleton);
    gw_path_transform(path, (GwPoint){1, 1}, guides->finish.slant);
    gw_path_store(path, outline);
}
