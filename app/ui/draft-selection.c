#include "draft.h"

#include "framing.h"

void gw_draft_select(GwDraft *draft, int index, bool keeps_others)
{
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        GwDraftBox *box = gw_draft_box(draft, i);
        box->is_selected = (int) i == index || (keeps_others && box->is_selected);
    }
    gw_draft_end_step(draft);
}

void gw_draft_toggle(GwDraft *draft, guint index)
{
    gw_draft_box(draft, index)->is_selected ^= true;
    gw_draft_end_step(draft);
}

void gw_draft_select_all(GwDraft *draft)
{
    for (guint i = 0; i < draft->now.boxes->len; i++)
        gw_draft_box(draft, i)->is_selected = true;
    gw_draft_end_step(draft);
}

static int find_selected(const GwDraft *draft, bool from_end)
{
    int count = (int) draft->now.boxes->len;
    for (int i = from_end ? count - 1 : 0; i >= 0 && i < count; i += from_end ? -1 : 1) {
        if (gw_draft_box(draft, i)->is_selected)
            return i;
    }
    return -1;
}

int gw_draft_first_selected(const GwDraft *draft)
{
    return find_selected(draft, false);
}

static int find_in_next_row(const GwDraft *draft, int from, int down)
{
    const GwDraftBox *origin = gw_draft_box(draft, from);
    int nearest = from;
    float least = INFINITY;
    for (int i = from; i >= 0 && i < (int) draft->now.boxes->len; i += down) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        if (nearest != from && box->row != gw_draft_box(draft, nearest)->row)
            break;
        float distance = fabsf(gw_box_centre(box->box).x - gw_box_centre(origin->box).x);
        if (box->row != origin->row && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

int gw_draft_find_neighbour(const GwDraft *draft, int across, int down)
{
    int from = find_selected(draft, across + down > 0), last = (int) draft->now.boxes->len - 1;
    if (from < 0)
        return MIN(0, last);
    return down != 0 ? find_in_next_row(draft, from, down) : CLAMP(from + across, 0, last);
}

int gw_draft_find_box(const GwDraft *draft, GwPoint point, float reach)
{
    int smallest = -1;
    float least = INFINITY;
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        GwBox box = gw_draft_box(draft, i)->box;
        float area = gw_box_width(box) * gw_box_height(box);
        if (area < least && gw_boxes_meet(box, gw_box_between(point, point), reach)) {
            smallest = (int) i;
            least = area;
        }
    }
    return smallest;
}

static void include(GwBox *extent, GwBox box)
{
    gw_box_include(extent, (GwPoint){box.left, box.bottom});
    gw_box_include(extent, (GwPoint){box.right, box.top});
}

GwBox gw_draft_measure(const GwDraft *draft, bool only_selected)
{
    GwBox extent = GW_EMPTY_BOX;
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        if (gw_draft_box(draft, i)->is_selected || !only_selected)
            include(&extent, gw_draft_box(draft, i)->box);
    }
    return extent;
}

GArray *gw_draft_measure_rows(const GwDraft *draft, bool with_selection)
{
    GArray *extents = g_array_new(false, false, sizeof(GwBox));
    while (extents->len < draft->now.layout->rows->len)
        g_array_append_vals(extents, &GW_EMPTY_BOX, 1);
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        if (!box->is_skipped && (with_selection || !box->is_selected))
            include(&g_array_index(extents, GwBox, box->row), box->box);
    }
    return extents;
}

float gw_draft_get_x_height(const GwDraft *draft, guint row)
{
    g_autoptr(GArray) letters = g_array_new(false, false, sizeof(GwLabelledBox));
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        if (box->row == row && !box->is_skipped)
            g_array_append_vals(letters, &(GwLabelledBox){box->character, box->box}, 1);
    }
    float found = gw_frame_find_x_height((GwLabelledBox *) letters->data, letters->len);
    float set = gw_layout_row(draft->now.layout, row)->x_height;
    return found > 0 && set > 0 ? set : found;
}

guint gw_draft_count_repeats(const GwDraft *draft, guint index)
{
    const GwDraftBox *box = gw_draft_box(draft, index);
    guint count = 0;
    for (guint i = 0; i < draft->now.boxes->len && box->character != 0 && !box->is_skipped; i++)
        count += gw_draft_box(draft, i)->character == box->character &&
                 !gw_draft_box(draft, i)->is_skipped;
    return count;
}
