/* Neighbours are linked, the surest first, wherever their rows lie in one band. Bands are measured
 * near the link, so a row may slope or sag. */
#include "rows.h"

constexpr int LINKS_A_PIECE = 4;
constexpr int BAND_MEMBERS = 6;
constexpr float MIN_BAND_OVERLAP = 0.5f;
constexpr float MIN_END_OVERLAP = 0.05f;
constexpr float MAX_BAND_RATIO = 3.4f;

/* In heights: links that are longer wait until all else is joined. */
constexpr int MAX_SURE_COST = 15;

/* Dots, accents and stops are this much smaller than their row, and this near to it. */
constexpr float MAX_MARK_SIZE = 0.55f;
constexpr float MAX_MARK_GAP = 0.8f;

/* So many pieces, each nearer the next than it is tall, are small writing and not marks. */
constexpr int MIN_WORD = 4;

typedef struct {
    GwPiece *left, *right;
    float cost;
} Link;

typedef struct {
    const GwPiece *first;
    GPtrArray **row_of; /* for each piece of the page */
    GPtrArray *rows;
    float usual_height;
} Rows;

static GPtrArray **row_of(const Rows *rows, const GwPiece *piece)
{
    return &rows->row_of[piece - rows->first];
}

static GwBox place_at(const GPtrArray *pieces, guint index)
{
    return ((const GwPiece *) pieces->pdata[index])->place;
}

static int compare_lefts(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats((*(GwPiece *const *) a)->place.left,
                             (*(GwPiece *const *) b)->place.left);
}

static float rank_height(const GPtrArray *pieces, float share)
{
    GArray *heights = gw_votes_new();
    for (guint i = 0; i < pieces->len; i++)
        gw_votes_add(heights, gw_box_height(place_at(pieces, i)),
                     gw_box_height(place_at(pieces, i)));
    return gw_votes_take(heights, share, 1);
}

float gw_row_measure_size(const GPtrArray *row, bool is_square)
{
    GArray *heights = gw_votes_new();
    for (guint i = 0; i < row->len; i++) {
        const GwPiece *piece = row->pdata[i];
        GwBox box = is_square ? piece->place : piece->box;
        /* A long piece stands for several letters, and a tall one for no more than one. */
        gw_votes_add(heights, gw_box_height(box), sqrtf(gw_box_width(box) * gw_box_height(box)));
    }
    return gw_votes_take(heights, is_square ? 0.8f : 0.62f, 1);
}

/* Gives one place to the pieces that lie over each other within a character's square. */
static void stack_pieces(GPtrArray *pieces)
{
    GArray *sides = gw_votes_new();
    for (guint i = 0; i < pieces->len; i++) {
        float side = gw_box_longer_side(place_at(pieces, i));
        gw_votes_add(sides, side, side);
    }
    float em = 1.2f * gw_votes_take(sides, 0.85f, 0);
    g_autofree guint *parents = g_new0(guint, pieces->len);
    for (guint i = 0; i < pieces->len; i++)
        parents[i] = i;
    static const float reaches[] = {0, 0.06f, 0.12f, 0.2f, 0.3f, 0.5f};
    for (gsize pass = 0; pass < G_N_ELEMENTS(reaches); pass++) {
        for (guint i = 0; i < pieces->len; i++) {
            for (int j = (int) i - 1;
                 j >= 0 && place_at(pieces, j).left > place_at(pieces, i).left - 2 * em; j--) {
                guint own = gw_set_find(parents, i), other = gw_set_find(parents, j);
                GwBox a = place_at(pieces, own), b = place_at(pieces, other);
                GwPoint gap = gw_boxes_gap(a, b);
                if (gap.y > reaches[pass] * em || gw_box_longer_side(gw_box_union(a, b)) > em ||
                    -2 * gap.x < MIN(gw_box_width(a), gw_box_width(b)))
                    continue;
                parents[own] = other;
                ((GwPiece *) pieces->pdata[other])->place = gw_box_union(a, b);
            }
        }
    }
    for (guint i = 0; i < pieces->len; i++)
        ((GwPiece *) pieces->pdata[i])->place = place_at(pieces, gw_set_find(parents, i));
    g_ptr_array_sort(pieces, compare_lefts);
}

static int compare_links(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(((const Link *) a)->cost, ((const Link *) b)->cost);
}

static GArray *list_links(const GPtrArray *pieces)
{
    GArray *links = g_array_new(false, false, sizeof(Link));
    for (guint i = 0; i < pieces->len; i++) {
        for (guint j = i + 1, found = 0; j < pieces->len && found < LINKS_A_PIECE; j++) {
            GwBox a = place_at(pieces, i), b = place_at(pieces, j);
            GwPoint gap = gw_boxes_gap(a, b);
            float shorter = MIN(gw_box_height(a), gw_box_height(b));
            if (gap.y >= 0)
                continue;
            float misalignment = 1 + gap.y / gw_box_height(gw_box_union(a, b));
            Link link = {pieces->pdata[i], pieces->pdata[j],
                         MAX(gap.x, 0) / shorter + 5 * misalignment};
            g_array_append_val(links, link);
            found += gw_compare_boxes(a, b) != 0 && -3 * gap.y > gw_box_height(a);
        }
    }
    g_array_sort(links, compare_links);
    return links;
}

/* What the members of @row nearest to @x cover, less the one that sticks out furthest each way. */
static GwBox find_band(const GPtrArray *row, float x)
{
    GArray *distances = gw_votes_new(), *tops = gw_votes_new(), *bottoms = gw_votes_new();
    for (guint i = 0; i < row->len; i++)
        gw_votes_add(distances, fabsf(gw_box_centre(place_at(row, i)).x - x), 1);
    float reach = gw_votes_take(distances, MIN(1, BAND_MEMBERS / (float) row->len), 0);
    for (guint i = 0; i < row->len; i++) {
        GwBox place = place_at(row, i);
        if (fabsf(gw_box_centre(place).x - x) <= reach) {
            gw_votes_add(tops, place.top, gw_box_height(place));
            gw_votes_add(bottoms, place.bottom, gw_box_height(place));
        }
    }
    return (GwBox){x, gw_votes_take(bottoms, 0.35f, 0), x, gw_votes_take(tops, 0.65f, 0)};
}

static void move_piece(const Rows *rows, GwPiece *piece, GPtrArray *row)
{
    g_ptr_array_add(row, piece);
    *row_of(rows, piece) = row;
}

static GwBox bound_row(const GPtrArray *row)
{
    GwBox box = GW_EMPTY_BOX;
    for (guint i = 0; i < row->len; i++)
        box = gw_box_union(box, place_at(row, i));
    return box;
}

/* Whether one row could go on where the other stops, or is a stray letter of it. */
static bool continue_each_other(const GPtrArray *first, const GPtrArray *second)
{
    GwBox a = bound_row(first), b = bound_row(second);
    return MIN(first->len, second->len) == 1 ||
           -4 * gw_boxes_gap(a, b).x < MIN(gw_box_width(a), gw_box_width(b));
}

static void try_link(const Rows *rows, Link link, bool is_last_chance)
{
    GPtrArray *first = *row_of(rows, link.left), *second = *row_of(rows, link.right);
    if (first == second || (link.cost > MAX_SURE_COST && !is_last_chance))
        return;
    GwBox a = find_band(first, gw_box_centre(link.right->place).x);
    GwBox b = find_band(second, gw_box_centre(link.left->place).x);
    float shorter = MIN(gw_box_height(a), gw_box_height(b));
    float overlap =
        is_last_chance && continue_each_other(first, second) ? MIN_END_OVERLAP : MIN_BAND_OVERLAP;
    /* An emblem beside two lines of a name is in neither. */
    if (-gw_boxes_gap(a, b).y < overlap * shorter ||
        MAX(gw_box_height(a), gw_box_height(b)) > MAX_BAND_RATIO * shorter)
        return;
    GPtrArray *kept = first->len >= second->len ? first : second;
    GPtrArray *emptied = kept == first ? second : first;
    for (guint i = 0; i < emptied->len; i++)
        move_piece(rows, emptied->pdata[i], kept);
    g_ptr_array_set_size(emptied, 0);
}

static bool holds_a_word(GPtrArray *row)
{
    g_ptr_array_sort(row, compare_lefts);
    guint length = 1;
    for (guint i = 1; i < row->len && length < MIN_WORD; i++) {
        GwBox before = place_at(row, i - 1), place = place_at(row, i);
        bool follows = !gw_piece_is_dot(row->pdata[i]) &&
                       gw_boxes_gap(before, place).x < 0.7f * gw_box_height(place);
        length = follows ? length + 1 : 1;
    }
    return length >= MIN_WORD;
}

/* The row of larger letters that a mark belongs to, or nullptr. */
static GPtrArray *find_host(const Rows *rows, const float *heights, guint own, GwBox mark)
{
    GPtrArray *host = nullptr;
    float nearest = MAX_MARK_GAP;
    guint siblings = ((GPtrArray *) rows->rows->pdata[own])->len;
    for (guint r = 0; r < rows->rows->len; r++) {
        GPtrArray *row = rows->rows->pdata[r];
        /* What is as large as most letters can only be the accent of a headline. */
        bool is_mark = heights[own] < MAX_MARK_SIZE * MIN(heights[r], rows->usual_height) ||
                       (heights[own] < MAX_MARK_SIZE / 2 * heights[r] && siblings <= row->len + 1);
        for (guint i = 0; i < row->len && is_mark; i++) {
            GwBox place = place_at(row, i);
            GwPoint gap = gw_boxes_gap(mark, place);
            /* More marks stand over their letters than hang under them. */
            float rise = MAX(gap.y, 0) * (mark.top < place.bottom ? 1.5f : 1);
            float distance =
                (rise + (gap.x > 0 ? 0.1f * heights[r] + 0.15f * gap.x : 0)) / heights[r];
            if (distance < nearest && gw_box_height(place) > gw_box_height(mark)) {
                nearest = distance;
                host = row;
            }
        }
    }
    return host;
}

static void attach_marks(const Rows *rows)
{
    g_autofree float *heights = g_new0(float, rows->rows->len);
    for (guint r = 0; r < rows->rows->len; r++)
        heights[r] = rank_height(rows->rows->pdata[r], 0.5f);
    for (guint r = 0; r < rows->rows->len; r++) {
        GPtrArray *row = rows->rows->pdata[r];
        for (guint i = holds_a_word(row) ? 0 : row->len; i-- > 0;) {
            GPtrArray *host = find_host(rows, heights, r, place_at(row, i));
            if (host != nullptr)
                move_piece(rows, g_ptr_array_steal_index(row, i), host);
        }
    }
}

static bool is_dust(const GPtrArray *row, float usual_height)
{
    bool is_slight = row->len < MIN_WORD;
    for (guint i = 0; i < row->len && is_slight; i++)
        is_slight =
            gw_piece_is_dot(row->pdata[i]) && 4 * gw_box_height(place_at(row, i)) < usual_height;
    return is_slight;
}

/* Those that are empty, or hold only a few specks beside letters of @usual_height. */
static void drop_rows(GPtrArray *rows, float usual_height)
{
    for (guint r = rows->len; r-- > 0;)
        if (is_dust(rows->pdata[r], usual_height))
            g_ptr_array_remove_index_fast(rows, r);
}

static float find_middle(const GPtrArray *row)
{
    float sum = 0, total = 0;
    for (guint i = 0; i < row->len; i++) {
        sum += gw_box_centre(place_at(row, i)).y * gw_box_height(place_at(row, i));
        total += gw_box_height(place_at(row, i));
    }
    return sum / total;
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(find_middle(*(GPtrArray *const *) b),
                             find_middle(*(GPtrArray *const *) a));
}

GPtrArray *gw_find_rows(GwPage *page, bool is_square)
{
    g_autofree GPtrArray **homes = g_new0(GPtrArray *, page->pieces->len);
    Rows rows = {(GwPiece *) page->pieces->data, homes,
                 g_ptr_array_new_with_free_func((GDestroyNotify) g_ptr_array_unref)};
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    for (guint i = 0; i < page->pieces->len; i++) {
        if (gw_page_piece(page, i)->is_clutter)
            continue;
        g_ptr_array_add(pieces, gw_page_piece(page, i));
        g_ptr_array_add(rows.rows, g_ptr_array_new());
        move_piece(&rows, gw_page_piece(page, i), rows.rows->pdata[rows.rows->len - 1]);
    }
    g_ptr_array_sort(pieces, compare_lefts);
    if (is_square)
        stack_pieces(pieces);
    rows.usual_height = rank_height(pieces, 0.5f);
    /* A link that failed between fragments may hold once they have grown. */
    g_autoptr(GArray) links = list_links(pieces);
    for (guint i = 0; i < 3 * links->len; i++)
        try_link(&rows, g_array_index(links, Link, i % links->len), i >= 2 * links->len);
    drop_rows(rows.rows, 0);
    attach_marks(&rows);
    drop_rows(rows.rows, rows.usual_height);
    g_ptr_array_sort(rows.rows, compare_rows);
    return rows.rows;
}

GPtrArray *gw_join_rows(const GPtrArray *rows, GwBox *box)
{
    GPtrArray *joined = g_ptr_array_new_with_free_func((GDestroyNotify) g_ptr_array_unref);
    GPtrArray *row = g_ptr_array_new();
    for (guint r = 0; r < rows->len; r++)
        g_ptr_array_extend(row, rows->pdata[r], nullptr, nullptr);
    g_ptr_array_add(joined, row);
    *box = bound_row(row);
    return joined;
}
