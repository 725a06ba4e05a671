#include "draft.h"

constexpr int MAX_UNDONE_STEPS = 200;

static void clear_state(gpointer data)
{
    GwDraftState *state = data;
    gw_layout_free(state->layout);
    cairo_surface_destroy(state->preview);
    g_array_unref(state->boxes);
    g_free(state->typed);
    g_free(state->doubt);
}

static GwLayout *copy_without_letters(const GwLayout *layout)
{
    GwLayout *copy = g_memdup2(layout, sizeof *layout);
    copy->rows = g_array_copy(layout->rows);
    copy->letters = g_array_new(false, true, sizeof(GwLayoutLetter));
    return copy;
}

static GwDraftState copy_state(const GwDraftState *state)
{
    return (GwDraftState){copy_without_letters(state->layout),
                          cairo_surface_reference(state->preview),
                          g_array_copy(state->boxes),
                          g_strdup(state->typed),
                          g_strdup(state->doubt),
                          state->is_arranged};
}

/* In a layout, a box that awaits its label is a guess at no character. */
static GwDraftState read_review(const GwReview *review)
{
    GArray *boxes = g_array_new(false, true, sizeof(GwDraftBox));
    for (guint i = 0; i < review->layout->letters->len; i++) {
        const GwLayoutLetter *letter = gw_layout_letter(review->layout, i);
        bool is_blank = letter->character == 0;
        GwDraftBox box = {letter->box,
                          letter->row,
                          letter->character,
                          letter->is_guess && !is_blank,
                          !letter->is_guess && is_blank,
                          .is_chosen = letter->is_chosen};
        g_array_append_val(boxes, box);
    }
    return (GwDraftState){copy_without_letters(review->layout),
                          cairo_surface_reference(review->preview), boxes,
                          .doubt = g_strdup(review->doubt)};
}

char *gw_draft_to_string(const GwDraft *draft)
{
    g_autoptr(GwLayout) layout = copy_without_letters(draft->now.layout);
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        GwLayoutLetter letter = {box->box, box->row, box->is_skipped ? 0 : box->character,
                                 !box->is_skipped && (box->is_guess || box->character == 0),
                                 box->is_chosen && !box->is_skipped};
        g_array_append_val(layout->letters, letter);
    }
    return gw_layout_to_string(layout);
}

static GArray *history_new()
{
    GArray *history = g_array_new(false, false, sizeof(GwDraftState));
    g_array_set_clear_func(history, clear_state);
    return history;
}

GwDraft *gw_draft_new(const GwReview *review, bool is_arranged)
{
    GwDraft *draft = g_new(GwDraft, 1);
    *draft = (GwDraft){read_review(review), history_new(), history_new()};
    draft->now.is_arranged = is_arranged;
    return draft;
}

void gw_draft_free(GwDraft *draft)
{
    clear_state(&draft->now);
    g_array_unref(draft->past);
    g_array_unref(draft->future);
    g_free(draft);
}

static GArray *list_typed(const GwDraft *draft)
{
    return gw_text_list_letters(draft->now.typed != nullptr ? draft->now.typed : "", false);
}

GwTally gw_draft_tally(const GwDraft *draft)
{
    g_autoptr(GArray) typed = list_typed(draft);
    GwTally tally = {.typed = typed->len};
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        tally.selected += box->is_selected;
        tally.skipped += box->is_skipped;
        tally.blank += !box->is_skipped && box->character == 0;
        tally.labelled += !box->is_skipped && box->character != 0;
        tally.guessed += !box->is_skipped && box->is_guess;
    }
    tally.is_mismatched = tally.typed > 0 && tally.typed != tally.labelled + tally.blank;
    return tally;
}

char *gw_draft_get_text(const GwDraft *draft)
{
    if (draft->now.typed != nullptr)
        return g_strdup(draft->now.typed);
    GString *text = g_string_new(nullptr);
    const GwDraftBox *previous = nullptr;
    for (guint i = 0; i < draft->now.boxes->len; i++) {
        const GwDraftBox *box = gw_draft_box(draft, i);
        if (box->is_skipped || box->character == 0)
            continue;
        if (previous != nullptr && previous->row != box->row)
            g_string_append_c(text, ' ');
        g_string_append_unichar(text, box->character);
        previous = box;
    }
    return g_string_free(text, false);
}

void gw_draft_begin_step(GwDraft *draft, GwStep step)
{
    if (step == GW_STEP_SINGLE || step != draft->step) {
        GwDraftState copy = copy_state(&draft->now);
        g_array_append_val(draft->past, copy);
    }
    if (draft->past->len > MAX_UNDONE_STEPS)
        g_array_remove_index(draft->past, 0);
    g_array_set_size(draft->future, 0);
    g_clear_pointer(&draft->now.doubt, g_free);
    draft->step = step;
}

static void label_from_text(GwDraft *draft)
{
    g_autoptr(GArray) typed = list_typed(draft);
    for (guint i = 0, next = 0; i < draft->now.boxes->len; i++) {
        GwDraftBox *box = gw_draft_box(draft, i);
        if (box->is_skipped)
            continue;
        gunichar character = next < typed->len ? g_array_index(typed, gunichar, next++) : 0;
        box->is_chosen &= box->character == character;
        box->character = character;
        box->is_guess = false;
    }
}

bool gw_draft_type(GwDraft *draft, const char *text)
{
    gw_draft_begin_step(draft, GW_STEP_TYPE);
    g_free(draft->now.typed);
    draft->now.typed = g_strdup(text);
    label_from_text(draft);
    GwTally tally = gw_draft_tally(draft);
    bool is_plain = tally.typed == 1 && tally.labelled == 1 && draft->now.boxes->len == 1;
    return !draft->now.is_arranged && tally.typed > 0 && !is_plain;
}

void gw_draft_adopt(GwDraft *draft, const GwReview *review, const char *text)
{
    if (draft->now.is_arranged || g_strcmp0(draft->now.typed, text) != 0)
        return;
    GwDraftState found = read_review(review);
    found.typed = g_steal_pointer(&draft->now.typed);
    clear_state(&draft->now);
    draft->now = found;
}

void gw_draft_begin_edit(GwDraft *draft, GwStep step)
{
    gw_draft_begin_step(draft, step);
    draft->now.is_arranged = true;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const GwDraftBox *first = a, *second = b;
    double lead = first->row != second->row
                      ? (double) first->row - second->row
                      : gw_box_centre(first->box).x - gw_box_centre(second->box).x;
    return (lead > 0) - (lead < 0);
}

/* Labels keep to their boxes until there are as many boxes as typed letters again. */
void gw_draft_end_edit(GwDraft *draft)
{
    g_array_sort(draft->now.boxes, compare_places);
    GwTally tally = gw_draft_tally(draft);
    if (tally.typed > 0 && !tally.is_mismatched)
        label_from_text(draft);
}

void gw_draft_end_step(GwDraft *draft)
{
    draft->step = GW_STEP_SINGLE;
}

static void travel(GwDraft *draft, GArray *from, GArray *to)
{
    if (from->len == 0)
        return;
    g_array_append_val(to, draft->now);
    draft->now = copy_state(&g_array_index(from, GwDraftState, from->len - 1));
    g_array_remove_index(from, from->len - 1);
    gw_draft_end_step(draft);
}

void gw_draft_undo(GwDraft *draft)
{
    travel(draft, draft->past, draft->future);
}

void gw_draft_redo(GwDraft *draft)
{
    travel(draft, draft->future, draft->past);
}
