/* A picture's ink, straightened and parted into connected pieces. Its coordinates are the
 * overview's pixels, from the bottom left corner. */
#pragma once

#include "ink.h"
#include "planes.h"

typedef enum {
    GW_MARK_PAPER,
    GW_MARK_INK,
    GW_MARK_ERASED,
} GwMark;

/* The pixels of row @y from @left up to, but not including, @right. */
typedef struct {
    int y, left, right;
} GwRun;

static inline GwBox gw_run_bounds(GwRun run)
{
    return (GwBox) {(float) run.left, (float) run.y, (float) run.right, (float) run.y + 1};
}

typedef struct {
    const GwRun *runs; /* from the bottom */
    guint n_runs;
    GwBox box;
    GwBox place; /* what puts it in a row: its own box, or that of the cell or character it is in */
    float area, pen, peak;
    bool is_clutter; /* no part of a letter, unless the designer says so */
} GwPiece;

typedef struct {
    const GwInk *ink;
    GwTurn turn;
    int width, height;
    GwRaster *strength;
    guint8 *marks;         /* a GwMark for each pixel, in rows from the bottom */
    GArray *runs, *pieces; /* the largest piece comes first */
} GwPage;

/* @ink must outlive the page. */
GwPage *gw_page_new(const GwInk *ink, float tilt);
void gw_page_free(GwPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPage, gw_page_free)

/* Finds the pieces afresh, after marks were erased. */
void gw_page_part(GwPage *page);

static inline GwPiece *gw_page_piece(const GwPage *page, guint index)
{
    return &g_array_index(page->pieces, GwPiece, index);
}

static inline GwMark gw_page_mark(const GwPage *page, int x, int y)
{
    bool is_inside = x >= 0 && y >= 0 && x < page->width && y < page->height;
    return is_inside ? page->marks[(gsize) y * page->width + x] : GW_MARK_PAPER;
}

/* A dot or a speck, rather than a stroke. */
static inline bool gw_piece_is_dot(const GwPiece *piece)
{
    return gw_box_longer_side(piece->box) < MAX(3.2f * piece->pen, 5);
}

/* Whether it may run on beyond the picture. */
bool gw_page_cuts_off(const GwPage *page, const GwPiece *piece);

/* The height of the usual stroked piece that is not clutter, or zero. */
float gw_page_measure_height(const GwPage *page);
