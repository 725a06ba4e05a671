#include "draft.h"

#include "thinnest-column.h"

/* As shares of the picture: a box's least side, and that of a new one with no neighbour. */
constexpr float LEAST_SIDE = 0.002f;
constexpr float NEW_SIDE = 0.3f;

static GwBox whole_picture(const GwDraft *draft)
{
    return (GwBox){0, 0, draft->now.layout->width, draft->now.layout->height};
}

static guint insert_row(GwDraft *draft, float baseline)
{
    const GwLayout *layout = draft->now.layout;
    guint row = 0;
    while (row < layout->rows->len && gw_layout_row(layout, row)->baseline > baseline)
        row++;
    g_array_insert_vals(layout->rows, row, &(GwLayoutRow){baseline}, 1);
    for (guint i = 0; i < draft->now.boxes->len; i++)
        gw_draft_box(draft, i)->row += gw_draft_box(draft, i)->row >= row;
    return row;
}

/* The row whose other boxes are most nearly level with @box, or -1 if none is. */
static int find_row(const GwDraft *draft, GwBox box)
{
    g_autoptr(GArray) extents = gw_draft_measure_rows(draft, false);
    int best = -1;
    float most = 0;
    for (guint row = 0; row < extents->len; row++) {
        GwBox extent = g_array_index(extents, GwBox, row);
        float overlap = fminf(extent.top, box.top) - fmaxf(extent.bottom, box.bottom);
        if (overlap > most) {
            best = (int) row;
            most = overlap;
        }
    }
    return best;
}

static bool has_left_its_row(const GwDraft *draft, const GwDraftBox *box)
{
    g_autoptr(GArray) extents = gw_draft_measure_rows(draft, false);
    GwBox extent = g_array_index(extents, GwBox, box->row);
    return box->box.bottom > extent.top || box->box.top < extent.bottom;
}

void gw_draft_move(GwDraft *draft, GwPoint by)
{
    GwBox extent = gw_draft_measure(draft, true), whole = whole_picture(draft);
    by = gw_box_clamp(
        (GwBox){-extent.left, -extent.bottom, whole.right - extent.right, whole.top - extent.top},
        by);
    gw_draft_begin_edit(draft, GW_STEP_MOVE);
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        GwDraftBox *box = gw_draft_box(draft, i);
        if (!box->is_selected)
            continue;
        GwBox from = box->box;
        box->box =
            (GwBox){from.left + by.x, from.bottom + by.y, from.right + by.x, from.top + by.y};
        int row = has_left_its_row(draft, box) ? find_row(draft, box->box) : -1;
        box->row = row >= 0 ? (guint) row : box->row;
    }
    gw_draft_end_edit(draft);
}

static void move_edges(const GwDraft *draft, GwBox *box, GwEdges edges, GwPoint by)
{
    GwBox whole = whole_picture(draft);
    float least = LEAST_SIDE * gw_box_longer_side(whole);
    if (edges & GW_EDGE_LEFT)
        box->left = fmaxf(0, fminf(box->left + by.x, box->right - least));
    if (edges & GW_EDGE_RIGHT)
        box->right = fminf(whole.right, fmaxf(box->right + by.x, box->left + least));
    if (edges & GW_EDGE_BOTTOM)
        box->bottom = fmaxf(0, fminf(box->bottom + by.y, box->top - least));
    if (edges & GW_EDGE_TOP)
        box->top = fminf(whole.top, fmaxf(box->top + by.y, box->bottom + least));
}

void gw_draft_resize(GwDraft *draft, GwEdges edges, GwPoint by)
{
    gw_draft_begin_edit(draft, GW_STEP_RESIZE);
    GwDraftBox *box = gw_draft_box(draft, gw_draft_first_selected(draft));
    GwBox before = box->box;
    move_edges(draft, &box->box, edges, by);
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        GwDraftBox *other = gw_draft_box(draft, i);
        if (other == box || other->row != box->row)
            continue;
        if (other->box.left == before.right && other->box.right > box->box.right)
            other->box.left = box->box.right;
        if (other->box.right == before.left && other->box.left < box->box.left)
            other->box.right = box->box.left;
    }
    gw_draft_end_edit(draft);
}

/* Puts one box in place of those selected. It has the first label among them. */
static void replace_selection(GwDraft *draft, GwBox extent, guint row)
{
    GwDraftBox merged = {extent, row, .is_selected = true};
    for (guint i = draft->now.boxes->len; i-- > 0;) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        if (box->is_selected && box->character != 0 && !box->is_skipped) {
            merged.character = box->character;
            merged.is_guess = box->is_guess;
        }
        if (box->is_selected)
            g_array_remove_index(draft->now.boxes, i);
    }
    g_array_append_val(draft->now.boxes, merged);
}

static bool contains(GwBox outer, GwBox inner)
{
    return inner.left >= outer.left && inner.right <= outer.right && inner.bottom >= outer.bottom &&
           inner.top <= outer.top;
}

void gw_draft_draw(GwDraft *draft, GwBox box)
{
    GwBox whole = whole_picture(draft);
    box = gw_box_between(gw_box_clamp(whole, (GwPoint){box.left, box.bottom}),
                         gw_box_clamp(whole, (GwPoint){box.right, box.top}));
    if (fminf(gw_box_width(box), gw_box_height(box)) < LEAST_SIDE * gw_box_longer_side(whole))
        return;
    gw_draft_begin_edit(draft, GW_STEP_SINGLE);
    gw_draft_select(draft, -1, false);
    int row = find_row(draft, box);
    for (guint i = 0; i < draft->now.boxes->len; i++)
        gw_draft_box(draft, i)->is_selected = contains(box, gw_draft_box(draft, i)->box);
    replace_selection(draft, box, row >= 0 ? (guint) row : insert_row(draft, box.bottom));
    gw_draft_end_edit(draft);
}

void gw_draft_insert(GwDraft *draft)
{
    GwBox whole = whole_picture(draft);
    GwPoint size = gw_point_scale((GwPoint){whole.right, whole.top}, NEW_SIDE);
    GwPoint corner = gw_point_step(gw_box_centre(whole), size, -0.5f);
    if (gw_draft_first_selected(draft) >= 0) {
        GwBox beside = gw_draft_box(draft, gw_draft_find_neighbour(draft, 0, 0))->box;
        size = (GwPoint){gw_box_width(beside), gw_box_height(beside)};
        corner = (GwPoint){fminf(beside.right + size.x / 8, whole.right - size.x), beside.bottom};
    }
    GwDraftBox box = {gw_box_between(corner, gw_point_add(corner, size)), .is_selected = true};
    gw_draft_begin_edit(draft, GW_STEP_SINGLE);
    gw_draft_select(draft, -1, false);
    int row = find_row(draft, box.box);
    box.row = row >= 0 ? (guint) row : insert_row(draft, corner.y);
    g_array_append_val(draft->now.boxes, box);
    gw_draft_end_edit(draft);
}

void gw_draft_merge(GwDraft *draft)
{
    /* A dot or an accent may have been given a row of its own. */
    const GwDraftBox *tallest = gw_draft_box(draft, gw_draft_first_selected(draft));
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        if (box->is_selected && gw_box_height(box->box) > gw_box_height(tallest->box))
            tallest = box;
    }
    gw_draft_begin_edit(draft, GW_STEP_SINGLE);
    replace_selection(draft, gw_draft_measure(draft, true), tallest->row);
    gw_draft_end_edit(draft);
}

void gw_draft_split(GwDraft *draft)
{
    int index = gw_draft_first_selected(draft);
    gw_draft_begin_edit(draft, GW_STEP_SINGLE);
    gw_draft_select(draft, index, false);
    GwDraftBox *left = gw_draft_box(draft, index), right = {left->box, left->row};
    left->is_skipped = false;
    left->box.right = right.box.left =
        gw_find_thinnest_column(draft->now.preview, whole_picture(draft), left->box);
    g_array_append_val(draft->now.boxes, right);
    gw_draft_end_edit(draft);
}

bool gw_draft_would_skip(const GwDraft *draft)
{
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        if (gw_draft_box(draft, i)->is_selected && !gw_draft_box(draft, i)->is_skipped)
            return true;
    }
    return false;
}

void gw_draft_skip(GwDraft *draft)
{
    bool skips = gw_draft_would_skip(draft);
    gw_draft_begin_edit(draft, GW_STEP_SINGLE);
    /* Where the text was right, a letter is skipped along with its box. */
    if (!gw_draft_tally(draft).is_mismatched)
        g_clear_pointer(&draft->now.typed, g_free);
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        if (gw_draft_box(draft, i)->is_selected)
            gw_draft_box(draft, i)->is_skipped = skips;
    }
    gw_draft_end_edit(draft);
}

void gw_draft_label(GwDraft *draft, gunichar character)
{
    gw_draft_begin_edit(draft, GW_STEP_SINGLE);
    g_clear_pointer(&draft->now.typed, g_free);
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        GwDraftBox *box = gw_draft_box(draft, i);
        if (box->is_selected)
            *box = (GwDraftBox){box->box, box->row, character, .is_selected = true};
    }
    gw_draft_end_edit(draft);
}

void gw_draft_confirm(GwDraft *draft, bool only_selected)
{
    bool has_begun = false;
    if (!only_selected)
        g_clear_pointer(&draft->now.doubt, g_free);
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        GwDraftBox *box = gw_draft_box(draft, i);
        if (!box->is_guess || (only_selected && !box->is_selected))
            continue;
        if (!has_begun)
            gw_draft_begin_step(draft, GW_STEP_SINGLE);
        has_begun = true;
        box->is_guess = false;
    }
}

void gw_draft_move_baseline(GwDraft *draft, guint row, float by)
{
    gw_draft_begin_edit(draft, GW_STEP_BASELINE);
    GwLayoutRow *moved = gw_layout_row(draft->now.layout, row);
    /* That of a tightly cropped quotation mark lies well below the picture. */
    float height = draft->now.layout->height;
    moved->baseline = CLAMP(moved->baseline + by, -3 * height, 2 * height);
    moved->is_placed = true;
    gw_draft_end_edit(draft);
}

void gw_draft_move_x_height(GwDraft *draft, guint row, float by)
{
    float x_height = gw_draft_get_x_height(draft, row), height = draft->now.layout->height;
    if (x_height == 0)
        return;
    gw_draft_begin_edit(draft, GW_STEP_X_HEIGHT);
    gw_layout_row(draft->now.layout, row)->x_height =
        CLAMP(x_height + by, LEAST_SIDE * height, 2 * height);
    gw_draft_end_edit(draft);
}

void gw_draft_choose(GwDraft *draft)
{
    gw_draft_begin_edit(draft, GW_STEP_SINGLE);
    const GwDraftBox *chosen = gw_draft_box(draft, gw_draft_first_selected(draft));
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        GwDraftBox *box = gw_draft_box(draft, i);
        if (box->character == chosen->character)
            box->is_chosen = box == chosen && !box->is_chosen;
    }
    gw_draft_end_edit(draft);
}
