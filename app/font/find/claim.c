#include "claim.h"

/* A box holds a piece if this much of it is inside. */
constexpr float WHOLE_SHARE = 0.97f;

/* A box shares a piece if it has this much of it, or of what it holds already. */
constexpr float PART_SHARE = 0.5f;

constexpr guint16 CONTESTED = GW_OWNER_OTHER - 1;

typedef struct {
    const GwPage *page;
    guint count;
    GwBox *boxes;
    float *held; /* each box's area of ink */
    guint16 *owners;
} Claims;

/* The pixels of @run whose centres lie in @box. */
static GwRun clip(GwRun run, GwBox box)
{
    float y = (float) run.y + 0.5f, left = (float) run.left, right = (float) run.right;
    if (y < box.bottom || y > box.top)
        return (GwRun){run.y, 0, 0};
    return (GwRun){run.y, (int) rintf(CLAMP(box.left, left, right)),
                   (int) rintf(CLAMP(box.right, left, right))};
}

static float measure_inside(const GwPiece *piece, GwBox box)
{
    int area = 0;
    for (guint i = 0; i < piece->n_runs && gw_boxes_meet(piece->box, box, 0); i++) {
        GwRun run = clip(piece->runs[i], box);
        area += run.right - run.left;
    }
    return (float) area;
}

static guint16 *row_of(const Claims *claims, int y)
{
    return &claims->owners[(gsize) y * claims->page->width];
}

/* What another box has taken becomes contested, unless this one @insists. */
static void take(const Claims *claims, const GwPiece *piece, guint index, bool insists)
{
    for (guint i = 0; i < piece->n_runs; i++) {
        GwRun run = clip(piece->runs[i], claims->boxes[index]);
        guint16 *row = row_of(claims, run.y);
        for (int x = run.left; x < run.right; x++)
            row[x] = row[x] == GW_OWNER_OTHER || insists ? index + 1 : CONTESTED;
        claims->held[index] += (float) (run.right - run.left);
    }
}

/* A stop under the arm of a T is in two boxes, and belongs to the smaller. */
static bool give_whole(const Claims *claims, const GwPiece *piece)
{
    guint holder = 0;
    float smallest = INFINITY;
    for (guint i = 0; i < claims->count; i++) {
        GwBox box = claims->boxes[i];
        float area = gw_box_width(box) * gw_box_height(box);
        if (area < smallest && measure_inside(piece, box) >= WHOLE_SHARE * piece->area) {
            smallest = area;
            holder = i;
        }
    }
    if (!isinf(smallest))
        take(claims, piece, holder, true);
    return !isinf(smallest);
}

/* How far the ink runs from a pixel before it ends, in the nearest of eight directions. */
static int measure_depth(const GwPage *page, int x, int y)
{
    for (int depth = 1;; depth++)
        for (int i = 0; i < 9; i++)
            if (gw_page_mark(page, x + (i % 3 - 1) * depth, y + (i / 3 - 1) * depth) != GW_MARK_INK)
                return depth;
}

/* Queues the contested neighbours of a pixel for its owner. Returns the deepest of their queues. */
static guint spread(const Claims *claims, GPtrArray *queues, int x, int y)
{
    guint deepest = 0;
    for (int i = 0; i < 9; i++) {
        int near_x = x + i % 3 - 1, near_y = y + i / 3 - 1;
        if (gw_page_mark(claims->page, near_x, near_y) != GW_MARK_INK ||
            row_of(claims, near_y)[near_x] != CONTESTED)
            continue;
        guint depth = measure_depth(claims->page, near_x, near_y);
        while (queues->len <= depth)
            g_ptr_array_add(queues, g_queue_new());
        row_of(claims, near_y)[near_x] = row_of(claims, y)[x];
        g_queue_push_tail(queues->pdata[depth],
                          GINT_TO_POINTER(near_y * claims->page->width + near_x));
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

/* A watershed: each letter floods the contested ink, thickest first, so that they meet at necks. */
static void settle(const Claims *claims, const GwPiece *piece)
{
    g_autoptr(GPtrArray) queues = g_ptr_array_new_with_free_func((GDestroyNotify) g_queue_free);
    g_autoptr(GArray) shores = g_array_new(false, false, sizeof(int));
    int width = claims->page->width;
    for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++)
        for (int x = run->left; x < run->right; x++)
            if (row_of(claims, run->y)[x] < CONTESTED)
                g_array_append_vals(shores, &(int){run->y * width + x}, 1);
    for (guint i = 0; i < shores->len; i++)
        spread(claims, queues, g_array_index(shores, int, i) % width,
               g_array_index(shores, int, i) / width);
    for (guint depth = MAX(queues->len, 1) - 1; depth > 0;) {
        if (g_queue_is_empty(queues->pdata[depth])) {
            depth--;
            continue;
        }
        int pixel = GPOINTER_TO_INT(g_queue_pop_head(queues->pdata[depth]));
        guint deepest = spread(claims, queues, pixel % width, pixel / width);
        depth = MAX(depth, deepest);
    }
}

static void give_parts(const Claims *claims, const GwPiece *piece)
{
    guint sharers = 0;
    for (guint i = 0; i < claims->count; i++) {
        float inside = measure_inside(piece, claims->boxes[i]);
        if (inside > PART_SHARE * MIN(piece->area, claims->held[i])) {
            take(claims, piece, i, false);
            sharers++;
        }
    }
    if (sharers > 1)
        settle(claims, piece);
}

/* A box that has nothing else was drawn for the clutter in it, or for a part of another's piece. */
static void feed_empty_boxes(const Claims *claims)
{
    for (guint i = 0; i < claims->count; i++) {
        bool is_empty = claims->held[i] == 0;
        for (guint p = 0; p < claims->page->pieces->len && is_empty; p++)
            if (gw_boxes_meet(gw_page_piece(claims->page, p)->box, claims->boxes[i], 0))
                take(claims, gw_page_piece(claims->page, p), i, true);
    }
}

guint16 *gw_claim_ink(const GwPage *page, const GwLayout *layout)
{
    guint count = layout->letters->len;
    gsize size = (gsize) page->width * page->height;
    g_autofree GwBox *boxes = g_new0(GwBox, count);
    g_autofree float *held = g_new0(float, count);
    Claims claims = {page, count, boxes, held, g_new(guint16, size)};
    for (guint i = 0; i < count; i++)
        boxes[i] = gw_box_scale(gw_layout_letter(layout, i)->box, page->ink->picture->scale);
    for (gsize i = 0; i < size; i++)
        claims.owners[i] = page->marks[i] == GW_MARK_PAPER ? GW_OWNER_NONE : GW_OWNER_OTHER;

    g_autoptr(GPtrArray) shared = g_ptr_array_new();
    for (guint i = 0; i < page->pieces->len; i++) {
        GwPiece *piece = gw_page_piece(page, i);
        /* A drawing has no dust. */
        bool is_meant = !piece->is_clutter ||
                        (gw_piece_is_dot(piece) && gw_scene_is_vector(page->ink->picture->scene));
        if (is_meant && !give_whole(&claims, piece) && !piece->is_clutter)
            g_ptr_array_add(shared, piece);
    }
    for (guint i = 0; i < shared->len; i++)
        give_parts(&claims, shared->pdata[i]);
    feed_empty_boxes(&claims);
    return claims.owners;
}
