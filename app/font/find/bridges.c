#include "bridges.h"

/* In the usual height: letters lie between these, and what is taller may be a bridge. */
constexpr float MIN_LETTER = 0.45f;
constexpr float MAX_LETTER = 1.55f;

/* In a bridge's height: rows may slope, so only letters this near say where they lie. */
constexpr int MAX_DISTANCE = 4;

/* In the height of small letters: how far tails hang, how far from there a cut may be, and the
 * least that it must leave on either side. */
constexpr float TAIL_DEPTH = 0.42f;
constexpr float SLACK = 0.15f;
constexpr float MIN_PART = 0.6f;

typedef struct {
    float baseline, top, small_height;
} Band;

typedef struct {
    GwRun run;
    float least_part;
} Cut;

static int compare_heights_down(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(gw_box_centre(*(const GwBox *) b).y,
                             gw_box_centre(*(const GwBox *) a).y);
}

/* The boxes of the letters beside @bridge, from the top. */
static GArray *list_neighbours(const GwPage *page, GwBox bridge, float usual)
{
    GArray *boxes = g_array_new(false, false, sizeof(GwBox));
    for (guint i = 0; i < page->pieces->len; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        float height = gw_box_height(piece->box), middle = gw_box_centre(piece->box).y;
        if (!piece->is_clutter && height > MIN_LETTER * usual && height < MAX_LETTER * usual &&
            middle > bridge.bottom && middle < bridge.top &&
            gw_boxes_gap(bridge, piece->box).x < MAX_DISTANCE * gw_box_height(bridge))
            g_array_append_val(boxes, piece->box);
    }
    g_array_sort(boxes, compare_heights_down);
    return boxes;
}

/* Measures the row that starts at @next among @boxes, and moves that past it. */
static Band take_band(const GArray *boxes, guint *next)
{
    GArray *bottoms = gw_votes_new(), *heights = gw_votes_new();
    GwBox first = g_array_index(boxes, GwBox, *next);
    float top = first.top;
    for (; *next < boxes->len; ++*next) {
        GwBox box = g_array_index(boxes, GwBox, *next);
        if (gw_box_centre(box).y < first.bottom)
            break;
        top = MAX(top, box.top);
        gw_votes_add(bottoms, box.bottom, 1);
        gw_votes_add(heights, gw_box_height(box), 1);
    }
    return (Band){gw_votes_take(bottoms, 0.75f, 0), top, gw_votes_take(heights, 0.2f, 0)};
}

/* The row of pixels with least ink, within @slack of @guess. */
static int find_neck(const GwPiece *piece, float guess, float slack)
{
    int neck = (int) guess;
    float least = INFINITY;
    for (const GwRun *run = piece->runs, *end = run + piece->n_runs; run < end;) {
        int y = run->y;
        float distance = fabsf((float) y - guess), cost = distance / 2;
        for (; run < end && run->y == y; run++)
            cost += (float) (run->right - run->left);
        if (distance <= slack && cost < least) {
            least = cost;
            neck = y;
        }
    }
    return neck;
}

static void list_cuts(const GwPage *page, const GwPiece *piece, float usual, GArray *cuts)
{
    g_autoptr(GArray) boxes = list_neighbours(page, piece->box, usual);
    guint next = 0;
    for (Band upper = boxes->len > 0 ? take_band(boxes, &next) : (Band){}; next < boxes->len;) {
        Band lower = take_band(boxes, &next);
        float small = MIN(upper.small_height, lower.small_height);
        int neck =
            find_neck(piece, MAX(lower.top, upper.baseline - TAIL_DEPTH * small), SLACK * small);
        for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++)
            if (run->y == neck)
                g_array_append_vals(cuts, &(Cut){*run, MIN_PART * small}, 1);
        upper = lower;
    }
}

/* The height of the tallest piece that touches @cut from the row @y. */
static float measure_part(const GwPage *page, GwRun cut, int y)
{
    float height = 0;
    for (guint i = 0; i < page->pieces->len; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        for (guint r = 0; r < piece->n_runs && gw_boxes_meet(piece->box, gw_run_bounds(cut), 2);
             r++)
            if (piece->runs[r].y == y && piece->runs[r].left <= cut.right &&
                piece->runs[r].right >= cut.left)
                height = MAX(height, gw_box_height(piece->box));
    }
    return height;
}

static void mark_run(GwPage *page, GwRun run, GwMark mark)
{
    memset(&page->marks[(gsize) run.y * page->width + run.left], mark, run.right - run.left);
}

bool gw_cut_bridges(GwPage *page)
{
    float usual = gw_page_measure_height(page);
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    for (guint i = 0; i < page->pieces->len; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        if (!piece->is_clutter && gw_box_height(piece->box) >= MAX_LETTER * usual)
            list_cuts(page, piece, usual, cuts);
    }
    if (cuts->len == 0)
        return false;
    for (guint i = 0; i < cuts->len; i++)
        mark_run(page, g_array_index(cuts, Cut, i).run, GW_MARK_ERASED);
    gw_page_part(page);
    /* A cut that only took the tip off a stroke is mended. */
    for (guint i = 0; i < cuts->len; i++) {
        Cut cut = g_array_index(cuts, Cut, i);
        if (measure_part(page, cut.run, cut.run.y - 1) < cut.least_part ||
            measure_part(page, cut.run, cut.run.y + 1) < cut.least_part)
            mark_run(page, cut.run, GW_MARK_INK);
    }
    gw_page_part(page);
    return true;
}
