/* A picture's layout while the designer reviews it, with a selection and a history. No GTK.
 * Points and boxes are in the layout's coordinates. */
#pragma once

#include "import.h"

typedef struct {
    GwBox box;
    guint row;
    gunichar character; /* zero until it has a label */
    bool is_guess, is_skipped, is_selected;
    bool is_chosen; /* among those with its label */
} GwDraftBox;

/* All that one step can change. */
typedef struct {
    GwLayout *layout; /* without letters, which are the boxes */
    cairo_surface_t *preview;
    GArray *boxes;    /* of GwDraftBox, in reading order */
    char *typed;      /* the text that labels the boxes, or nullptr if they have their own */
    char *doubt;      /* that the finder had about that text, or nullptr */
    bool is_arranged; /* by hand, so that nothing may be found afresh */
} GwDraftState;

/* Of one kind in a row, all but GW_STEP_SINGLE are undone together. */
typedef enum {
    GW_STEP_SINGLE,
    GW_STEP_TYPE,
    GW_STEP_MOVE,
    GW_STEP_RESIZE,
    GW_STEP_BASELINE,
    GW_STEP_X_HEIGHT
} GwStep;

/* Others only read it. */
typedef struct {
    GwDraftState now;
    GArray *past, *future; /* of GwDraftState */
    GwStep step;           /* the kind that is under way */
} GwDraft;

typedef enum {
    GW_NO_EDGES = 0,
    GW_EDGE_LEFT = 1,
    GW_EDGE_RIGHT = 2,
    GW_EDGE_BOTTOM = 4,
    GW_EDGE_TOP = 8,
} GwEdges;

typedef struct {
    guint labelled, guessed, blank, skipped, selected; /* boxes; the guessed are also labelled */
    guint typed;                                       /* letters in the typed text */
    bool is_mismatched;                                /* with the boxes */
} GwTally;

static inline GwDraftBox *gw_draft_box(const GwDraft *draft, guint index)
{
    return &g_array_index(draft->now.boxes, GwDraftBox, index);
}

/* draft.c: the whole, its text and its history. */

GwDraft *gw_draft_new(const GwReview *review, bool is_arranged);
void gw_draft_free(GwDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwDraft, gw_draft_free)

/* A layout for a source. Boxes that have no label are skipped. */
char *gw_draft_to_string(const GwDraft *draft);
GwTally gw_draft_tally(const GwDraft *draft);

/* What was typed, or else the labels, on one line. */
char *gw_draft_get_text(const GwDraft *draft);

/* Labels the boxes in order. Returns whether finding them afresh with @text might do better. */
bool gw_draft_type(GwDraft *draft, const char *text);

/* Takes over what was found for @text, unless the designer has since gone on. */
void gw_draft_adopt(GwDraft *draft, const GwReview *review, const char *text);

/* Comes before any change, so that it can be undone. */
void gw_draft_begin_step(GwDraft *draft, GwStep step);

/* A change to boxes or rows comes between these two instead. */
void gw_draft_begin_edit(GwDraft *draft, GwStep step);
void gw_draft_end_edit(GwDraft *draft);

/* What follows is undone separately. */
void gw_draft_end_step(GwDraft *draft);
void gw_draft_undo(GwDraft *draft);
void gw_draft_redo(GwDraft *draft);

/* draft-selection.c: an index of -1 is no box. */

void gw_draft_select(GwDraft *draft, int index, bool keeps_others);
void gw_draft_toggle(GwDraft *draft, guint index);
void gw_draft_select_all(GwDraft *draft);
int gw_draft_first_selected(const GwDraft *draft);

/* The box that lies one step from the selection: -1, 0 or 1 across, or rows down. */
int gw_draft_find_neighbour(const GwDraft *draft, int across, int down);

/* The smallest box within @reach of @point. */
int gw_draft_find_box(const GwDraft *draft, GwPoint point, float reach);

/* The extent of the boxes. */
GwBox gw_draft_measure(const GwDraft *draft, bool only_selected);

/* For each row, the GwBox around its boxes that are not skipped, which may be empty. */
GArray *gw_draft_measure_rows(const GwDraft *draft, bool with_selection);

/* Above the baseline of @row: as it was set, or as its small letters suggest. Zero if it has none.
 */
float gw_draft_get_x_height(const GwDraft *draft, guint row);

/* How many boxes have the label of the one at @index, itself among them. */
guint gw_draft_count_repeats(const GwDraft *draft, guint index);

/* draft-edits.c: most act on the selection, and need one. */

void gw_draft_move(GwDraft *draft, GwPoint by);

/* The edge that a split left between two boxes moves for both. */
void gw_draft_resize(GwDraft *draft, GwEdges edges, GwPoint by);

/* The new box takes the place of any that lie in it. */
void gw_draft_draw(GwDraft *draft, GwBox box);

/* Draws a box after the selected one, or in the middle of the picture. */
void gw_draft_insert(GwDraft *draft);
void gw_draft_merge(GwDraft *draft);

/* Cuts the first selected box in two, where its ink is thinnest. */
void gw_draft_split(GwDraft *draft);

/* Skips the boxes, or takes them back if all are skipped. */
void gw_draft_skip(GwDraft *draft);
bool gw_draft_would_skip(const GwDraft *draft);

void gw_draft_label(GwDraft *draft, gunichar character);
void gw_draft_confirm(GwDraft *draft, bool only_selected);
void gw_draft_move_baseline(GwDraft *draft, guint row, float by);
void gw_draft_move_x_height(GwDraft *draft, guint row, float by);

/* Makes the first selected box the one that is used for its letter, or else takes that back. */
void gw_draft_choose(GwDraft *draft);
