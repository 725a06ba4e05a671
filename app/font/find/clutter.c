#include "clutter.h"

#include "lines.h"

/* In letters' heights, and in their pens. */
constexpr float MIN_RULE_LENGTH = 2.5f;
constexpr float MAX_LETTER_SIZE = 2.5f;
constexpr int MAX_LETTER_PEN = 3;
constexpr int MAX_ENCLOSED = 12;

/* In pixels. */
constexpr int MIN_LETTER_HEIGHT = 12;

/* A dot is at least this share of the square of the pen that wrote beside it. */
constexpr float MIN_DOT_AREA = 0.3f;

/* Of the usual ink: writing that shows through the page, and what is left of pale rules. */
constexpr float GHOST_STRENGTH = 0.4f;

/* Fewer boxes than this are ornament, and there may be letters outside them. */
constexpr int MIN_FORM_CELLS = 3;

static void paint(const GwPage *page, const GwPiece *piece, bool fills_holes, guint8 *plane)
{
    for (const GwRun *run = piece->runs, *end = run + piece->n_runs; run < end; run++) {
        int right = fills_holes && run + 1 < end && run[1].y == run->y ? run[1].left : run->right;
        memset(&plane[(gsize) run->y * page->width + run->left], 1, right - run->left);
    }
}

/* Such as the grain of a desk, or the keys of a keyboard. */
static bool is_set_in(const GwPage *page, const GwPiece *piece, const guint8 *surroundings)
{
    GwBox ring = gw_box_grow(piece->box, 6),
          whole = {0, 0, (float) page->width - 1, (float) page->height - 1};
    int hits = 0;
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        GwPoint at = {ring.left + gw_box_width(ring) * (float) column / 2,
                      ring.bottom + gw_box_height(ring) * (float) row / 2};
        hits += i != 4 && gw_box_holds(whole, at) &&
                surroundings[(gsize) at.y * page->width + (gsize) at.x];
    }
    return hits >= 4;
}

/* Such as a phone or a label that lies on the page. */
static bool bears_marks(const GwPage *page, const GwPiece *piece)
{
    guint marks = 0;
    for (guint i = 0; i < page->pieces->len && marks <= MAX_ENCLOSED; i++)
        marks += gw_box_holds(piece->box, gw_box_centre(gw_page_piece(page, i)->box));
    return marks > MAX_ENCLOSED;
}

bool gw_mark_surroundings(GwPage *page)
{
    GArray *heights = gw_votes_new(), *pens = gw_votes_new();
    for (guint i = 0; i < page->pieces->len; i++) {
        GwPiece *piece = gw_page_piece(page, i);
        if (!gw_piece_is_dot(piece) && gw_box_height(piece->box) >= MIN_LETTER_HEIGHT &&
            !gw_page_cuts_off(page, piece)) {
            gw_votes_add(heights, gw_box_height(piece->box), gw_box_height(piece->box));
            gw_votes_add(pens, piece->pen, gw_box_height(piece->box));
        }
    }
    float height = gw_votes_take(heights, 0.5f, INFINITY),
          pen = gw_votes_take(pens, 0.5f, INFINITY);
    g_autofree guint8 *surroundings = nullptr;
    for (guint i = 0; i < page->pieces->len; i++) {
        GwPiece *piece = gw_page_piece(page, i);
        /* Not by its width: in a tight crop, letters that are joined make a long piece. */
        bool is_tall = gw_box_height(piece->box) > MAX_LETTER_SIZE * height;
        bool is_thick = piece->pen > MAX_LETTER_PEN * pen;
        if (!((is_tall || is_thick) && gw_page_cuts_off(page, piece)) &&
            !(is_tall && is_thick && bears_marks(page, piece)))
            continue;
        if (surroundings == nullptr)
            surroundings = g_malloc0((gsize) page->width * page->height);
        piece->is_clutter = true;
        paint(page, piece, !gw_page_cuts_off(page, piece), surroundings);
    }
    for (guint i = 0; i < page->pieces->len && surroundings != nullptr; i++)
        gw_page_piece(page, i)->is_clutter |= is_set_in(page, gw_page_piece(page, i), surroundings);
    return surroundings != nullptr;
}

/* Each piece belongs to the smallest cell around it. The rest is the form's title and labels. */
static void fill_cells(GwPage *page, const GArray *cells)
{
    float lowest = INFINITY;
    for (guint c = 0; c < cells->len; c++)
        lowest = MIN(lowest, gw_box_height(g_array_index(cells, GwBox, c)));
    for (guint i = 0; i < page->pieces->len; i++) {
        GwPiece *piece = gw_page_piece(page, i);
        float smallest = INFINITY;
        bool is_level = false;
        for (guint c = 0; c < cells->len; c++) {
            GwBox cell = g_array_index(cells, GwBox, c);
            GwBox inside = gw_box_grow(cell, -0.05f * MIN(gw_box_width(cell), gw_box_height(cell)));
            if (gw_box_holds(inside, gw_box_centre(piece->box)) && gw_box_height(cell) < smallest) {
                smallest = gw_box_height(cell);
                piece->place = cell;
            }
            is_level |= gw_boxes_gap(inside, piece->box).y < -gw_box_height(piece->box) / 2;
        }
        /* A box may be too pale or broken to be found. */
        piece->is_clutter |=
            isinf(smallest) && !is_level && gw_box_height(piece->box) < 0.8f * lowest;
    }
}

static void mark_ghosts(GwPage *page)
{
    GArray *peaks = gw_votes_new();
    for (guint i = 0; i < page->pieces->len; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        if (!piece->is_clutter)
            gw_votes_add(peaks, piece->peak, gw_box_height(piece->box) * piece->peak);
    }
    float faintest = GHOST_STRENGTH * gw_votes_take(peaks, 0.5f, 0);
    for (guint i = 0; i < page->pieces->len; i++)
        gw_page_piece(page, i)->is_clutter |= gw_page_piece(page, i)->peak < faintest;
}

/* Pieces come largest first, so those that a speck is measured against have been judged. */
static void mark_specks(GwPage *page)
{
    g_autoptr(GPtrArray) strokes = g_ptr_array_new();
    for (guint i = 0; i < page->pieces->len; i++) {
        GwPiece *piece = gw_page_piece(page, i);
        if (piece->is_clutter)
            continue;
        if (strokes->len == 0 || !gw_piece_is_dot(piece)) {
            g_ptr_array_add(strokes, piece);
            continue;
        }
        float nearest = INFINITY;
        for (guint s = 0; s < strokes->len; s++) {
            const GwPiece *stroke = strokes->pdata[s];
            float distance =
                gw_boxes_distance(piece->box, stroke->box) / gw_box_longer_side(stroke->box);
            if (distance < nearest)
                piece->is_clutter = piece->area < MIN_DOT_AREA * stroke->pen * stroke->pen;
            nearest = MIN(nearest, distance);
        }
    }
}

static bool erase_lines(GwPage *page)
{
    g_autoptr(GArray) cells = gw_erase_boxes(page);
    if (cells->len > 0)
        gw_page_part(page);
    bool had_rules = gw_erase_rules(page, MIN_RULE_LENGTH * gw_page_measure_height(page));
    if (had_rules)
        gw_page_part(page);
    if (cells->len >= MIN_FORM_CELLS)
        fill_cells(page, cells);
    return cells->len > 0 || had_rules;
}

bool gw_clean_page(GwPage *page, bool keeps_lines)
{
    bool had_lines = !keeps_lines && erase_lines(page);
    bool had_surroundings = !keeps_lines && gw_mark_surroundings(page);
    mark_ghosts(page);
    mark_specks(page);
    return had_lines || had_surroundings;
}
