#include "lines.h"

/* In pixels. */
constexpr int MIN_SIDE = 14;

/* As shares of a side: how much of it must be straight, and how thick and steep it may be. */
constexpr float MIN_STRAIGHT = 0.72f;
constexpr float MAX_THICKNESS = 0.1f;
constexpr float MAX_SLOPE = 0.12f;

/* A few square letters do not make a form. */
constexpr float MIN_BOXED_SHARE = 0.6f;
constexpr int MIN_EMPTY_BOXES = 12;

/* In the height of the usual one. */
constexpr int MAX_CELL_HEIGHT = 3;

enum {
    BOTTOM,
    TOP,
    LEFT,
    RIGHT,
    N_SIDES
};

typedef struct {
    GwRule rules[N_SIDES];
    float *edges[N_SIDES]; /* the outermost ink along each side; in the end, the rule's centres */
} Sides;

static void trace_edges(const GwPiece *piece, Sides *sides)
{
    GwBox box = piece->box;
    for (int side = 0; side < N_SIDES; side++) {
        GwRule *rule = &sides->rules[side];
        *rule = (GwRule){(int) (side < LEFT ? box.left : box.bottom),
                         (int) (side < LEFT ? box.right : box.top) - 1, sides->edges[side],
                         .strength = INFINITY};
        for (int i = rule->first; i <= rule->last; i++)
            sides->edges[side][i] = side == BOTTOM || side == LEFT ? INFINITY : -INFINITY;
    }
    float **edges = sides->edges;
    for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++) {
        edges[LEFT][run->y] = MIN(edges[LEFT][run->y], (float) run->left);
        edges[RIGHT][run->y] = MAX(edges[RIGHT][run->y], (float) run->right - 1);
        for (int x = run->left; x < run->right; x++) {
            edges[BOTTOM][x] = MIN(edges[BOTTOM][x], (float) run->y);
            edges[TOP][x] = (float) run->y;
        }
    }
}

static float median_between(const float *values, int first, int last)
{
    GArray *votes = gw_votes_new();
    for (int i = first; i <= last; i++)
        gw_votes_add(votes, values[i], 1);
    return gw_votes_take(votes, 0.5f, 0);
}

/* Returns whether the side is straight, but for where a letter crosses it. Unless the form's
 * @thickness is known, and so not zero, it must also be thin. */
static bool fit_side(GwPage *page, Sides *sides, int side, float size, float thickness)
{
    GwRule *rule = &sides->rules[side];
    float *edge = sides->edges[side];
    int middle = (rule->first + rule->last) / 2;
    float length = (float) (rule->last - rule->first + 1);
    float early = median_between(edge, rule->first, middle);
    float slope = (median_between(edge, middle, rule->last) - early) / (length / 2);
    GArray *thicknesses = gw_votes_new();
    for (int i = rule->first; i <= rule->last; i++) {
        float straight = early + slope * ((float) (i - rule->first) - length / 4);
        if (fabsf(edge[i] - straight) > 1.2f + size / 60) {
            edge[i] = straight;
            continue;
        }
        GwSpan span = gw_axis_span((GwAxis){page, side >= LEFT}, i, (int) edge[i], (int) size / 4);
        gw_votes_add(thicknesses, (float) (span.high - span.low), 1);
    }
    bool is_straight = (float) thicknesses->len > MIN_STRAIGHT * length;
    rule->thickness = gw_votes_take(thicknesses, 0.4f, size);
    if (thickness > 0 && rule->thickness > 1.5f * thickness + 1)
        rule->thickness = thickness;
    for (int i = rule->first; i <= rule->last; i++)
        edge[i] += side == BOTTOM || side == LEFT ? rule->thickness / 2 : 1 - rule->thickness / 2;
    return is_straight && fabsf(slope) < MAX_SLOPE && rule->thickness <= MAX_THICKNESS * size + 1;
}

static bool fit_box(GwPage *page, const GwPiece *piece, Sides *sides, float thickness)
{
    float size = gw_box_longer_side(piece->box);
    if (MIN(gw_box_width(piece->box), gw_box_height(piece->box)) < MAX(MIN_SIDE, 3 * piece->pen))
        return false;
    trace_edges(piece, sides);
    for (int side = 0; side < N_SIDES; side++)
        if (!fit_side(page, sides, side, size, thickness))
            return false;
    return true;
}

static bool lies_in_any(const GwPiece *piece, const GArray *boxes)
{
    for (guint i = 0; i < boxes->len; i++) {
        GwBox box = g_array_index(boxes, GwBox, i);
        if (gw_box_holds(box, gw_box_centre(piece->box)) &&
            gw_box_width(piece->box) < gw_box_width(box))
            return true;
    }
    return false;
}

static bool is_form(const GwPage *page, const GArray *boxes, float height)
{
    guint enclosed = 0, as_large = 0;
    for (guint i = 0; i < page->pieces->len && boxes->len > 0; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        if (lies_in_any(piece, boxes))
            enclosed++;
        else
            as_large += gw_box_height(piece->box) > 0.6f * height;
    }
    return (enclosed > 0 || boxes->len >= MIN_EMPTY_BOXES) &&
           (float) boxes->len >= MIN_BOXED_SHARE * (float) MIN(as_large, 2 * boxes->len);
}

GArray *gw_erase_boxes(GwPage *page)
{
    gsize longest = MAX(page->width, page->height);
    g_autofree float *edges = g_new0(float, N_SIDES *longest);
    Sides sides = {.edges = {edges, edges + longest, edges + 2 * longest, edges + 3 * longest}};
    g_autoptr(GArray) thin = g_array_new(false, false, sizeof(GwBox));
    GArray *thicknesses = gw_votes_new(), *heights = gw_votes_new();
    for (guint i = 0; i < page->pieces->len; i++) {
        if (fit_box(page, gw_page_piece(page, i), &sides, 0)) {
            g_array_append_val(thin, gw_page_piece(page, i)->box);
            gw_votes_add(thicknesses, sides.rules[TOP].thickness, 1);
            gw_votes_add(heights, gw_box_height(gw_page_piece(page, i)->box), 1);
        }
    }
    float thickness = gw_votes_take(thicknesses, 0.5f, 0), height = gw_votes_take(heights, 0.5f, 0);
    GArray *cells = g_array_new(false, false, sizeof(GwBox));
    if (!is_form(page, thin, height))
        return cells;
    /* A border round the whole form is no cell, and a square letter in a cell is no box. */
    for (guint i = thin->len; i-- > 0;)
        if (gw_box_height(g_array_index(thin, GwBox, i)) > MAX_CELL_HEIGHT * height)
            g_array_remove_index_fast(thin, i);
    for (guint i = 0; i < page->pieces->len; i++) {
        const GwPiece *frame = gw_page_piece(page, i);
        if (lies_in_any(frame, thin) || gw_box_height(frame->box) < height / MAX_CELL_HEIGHT ||
            !fit_box(page, frame, &sides, thickness))
            continue;
        for (int side = 0; side < N_SIDES; side++)
            gw_axis_erase((GwAxis){page, side >= LEFT}, sides.rules[side], false);
        if (gw_box_height(frame->box) <= MAX_CELL_HEIGHT * height)
            g_array_append_val(cells, frame->box);
    }
    return cells;
}
