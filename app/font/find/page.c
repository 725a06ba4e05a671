#include "page.h"

/* An edge lies where the ink has this share of the strength that it has within this reach. */
constexpr float EDGE_SHARE = 0.45f;
constexpr int EDGE_REACH = 3;

/* No sheet of letters has more; a picture that does is mostly grain. */
constexpr int MAX_PIECES = 8000;

static GwRaster *straighten(const GwRaster *strength, GwTurn turn)
{
    GwRaster *straight = gw_raster_new(turn.width, turn.height);
    GwBox whole = {0, 0, (float) strength->width, (float) strength->height};
    if (turn.across.x == 1 && turn.across.y == 0) {
        memcpy(straight->values, strength->values, sizeof(float) * turn.width * turn.height);
        return straight;
    }
    for (int y = 0; y < turn.height; y++) {
        float *row = gw_raster_row(straight, y);
        for (int x = 0; x < turn.width; x++) {
            GwPoint at = gw_turn_apply(turn, (GwPoint){(float) x + 0.5f, (float) y + 0.5f});
            row[x] = gw_box_holds(whole, at) ? gw_raster_sample(strength, at) : 0;
        }
    }
    return straight;
}

static void mark_ink(GwPage *page)
{
    g_autoptr(GwRaster) peaks = gw_raster_spread(page->strength, EDGE_REACH);
    float floor = page->ink->floor;
    for (int y = 0; y < page->height; y++) {
        const float *row = gw_raster_row(page->strength, y), *peak = gw_raster_row(peaks, y);
        /* NOLINTNEXTLINE(*.ArrayBound): a mark a pixel */
        guint8 *marks = &page->marks[(gsize) y * page->width];
        for (int x = 0; x < page->width; x++)
            marks[x] = row[x] > MAX(floor, EDGE_SHARE * peak[x]) ? GW_MARK_INK : GW_MARK_PAPER;
    }
}

static GArray *list_runs(const GwPage *page)
{
    GArray *runs = g_array_new(false, false, sizeof(GwRun));
    for (int y = 0; y < page->height; y++) {
        const guint8 *row = &page->marks[(gsize) y * page->width], *end = row + page->width;
        for (const guint8 *at = row; (at = memchr(at, GW_MARK_INK, end - at)) != nullptr;) {
            GwRun run = {y, (int) (at - row)};
            while (at < end && *at == GW_MARK_INK)
                at++;
            run.right = (int) (at - row);
            g_array_append_val(runs, run);
        }
    }
    return runs;
}

/* Runs that touch, if only at a corner, end in one set. */
static guint *join_runs(const GwRun *runs, guint count)
{
    guint *parents = g_new0(guint, count + 1);
    for (guint i = 0, below = 0; i < count; i++) {
        parents[i] = i;
        while (runs[below].y < runs[i].y - 1 ||
               (runs[below].y < runs[i].y && runs[below].right < runs[i].left))
            below++;
        for (guint j = below; runs[j].y < runs[i].y && runs[j].left <= runs[i].right; j++) {
            guint own = gw_set_find(parents, i), other = gw_set_find(parents, j);
            parents[MAX(own, other)] = MIN(own, other);
        }
    }
    return parents;
}

static GwPiece measure_piece(const GwPage *page, const GwRun *runs, guint count)
{
    GwPiece piece = {runs, count, GW_EMPTY_BOX};
    int edges = 0;
    for (const GwRun *run = runs; run < runs + count; run++) {
        const float *strength = gw_raster_row(page->strength, run->y);
        piece.box = gw_box_union(piece.box, gw_run_bounds(*run));
        piece.area += (float) (run->right - run->left);
        edges += 2;
        for (int x = run->left; x < run->right; x++) {
            piece.peak = MAX(piece.peak, strength[x]);
            edges += (gw_page_mark(page, x, run->y - 1) != GW_MARK_INK) +
                     (gw_page_mark(page, x, run->y + 1) != GW_MARK_INK);
        }
    }
    /* A staircase is longer than the curve that it follows. */
    piece.pen = 2 * piece.area / (0.85f * (float) edges);
    piece.place = piece.box;
    return piece;
}

static int compare_areas(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(((const GwPiece *) b)->area, ((const GwPiece *) a)->area);
}

void gw_page_part(GwPage *page)
{
    g_autoptr(GArray) listed = list_runs(page);
    guint count = listed->len;
    g_autofree guint *parents = join_runs((GwRun *) listed->data, count);
    g_autofree guint *sizes = g_new0(guint, count + 1), *ends = g_new0(guint, count + 1);
    for (guint i = 0; i < count; i++)
        sizes[gw_set_find(parents, i)]++;
    for (guint i = 0; i < count; i++)
        ends[i + 1] = ends[i] + sizes[i];
    GwRun *runs = (GwRun *) g_array_set_size(page->runs, count)->data;
    for (guint i = 0; i < count; i++)
        runs[ends[gw_set_find(parents, i)]++] = g_array_index(listed, GwRun, i);

    g_array_set_size(page->pieces, 0);
    for (guint i = 0; i < count; i++) {
        if (sizes[i] == 0)
            continue;
        GwPiece piece = measure_piece(page, &runs[ends[i] - sizes[i]], sizes[i]);
        if (piece.peak > 1.5f * page->ink->floor)
            g_array_append_val(page->pieces, piece);
    }
    g_array_sort(page->pieces, compare_areas);
    g_array_set_size(page->pieces, MIN(page->pieces->len, MAX_PIECES));
}

GwPage *gw_page_new(const GwInk *ink, float tilt)
{
    GwTurn turn = gw_picture_turn(ink->picture, tilt);
    GwPage *page = g_new(GwPage, 1);
    *page = (GwPage){ink,
                     turn,
                     turn.width,
                     turn.height,
                     straighten(ink->strength, turn),
                     g_malloc0((gsize) turn.width * turn.height),
                     g_array_new(false, false, sizeof(GwRun)),
                     g_array_new(false, false, sizeof(GwPiece))};
    mark_ink(page);
    gw_page_part(page);
    return page;
}

void gw_page_free(GwPage *page)
{
    gw_raster_free(page->strength);
    g_free(page->marks);
    g_array_unref(page->runs);
    g_array_unref(page->pieces);
    g_free(page);
}

bool gw_page_cuts_off(const GwPage *page, const GwPiece *piece)
{
    const GwRaster *whole = page->ink->strength;
    GwBox inner = gw_box_grow((GwBox){0, 0, (float) whole->width, (float) whole->height}, -1.2f);
    for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++) {
        GwPoint left = {(float) run->left + 0.5f, (float) run->y + 0.5f};
        GwPoint right = {(float) run->right - 0.5f, left.y};
        if (!gw_box_holds(inner, gw_turn_apply(page->turn, left)) ||
            !gw_box_holds(inner, gw_turn_apply(page->turn, right)))
            return true;
    }
    return false;
}

float gw_page_measure_height(const GwPage *page)
{
    GArray *heights = gw_votes_new();
    for (guint i = 0; i < page->pieces->len; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        if (!piece->is_clutter && !gw_piece_is_dot(piece))
            gw_votes_add(heights, gw_box_height(piece->box), gw_box_height(piece->box));
    }
    return gw_votes_take(heights, 0.5f, 0);
}
