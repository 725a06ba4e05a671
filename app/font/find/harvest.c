#include "harvest.h"

#include "clutter.h"
#include "font-error.h"
#include "lift.h"

#include <glib/gi18n-lib.h>

/* The longer side, in pixels, at which a letter is traced at most. A sheet shares an area. */
constexpr float MAX_SIDE = 1024.0f;
constexpr float MIN_SIDE = 448.0f;
constexpr float SHARED_AREA = 6e6f;

/* A repeat is compared with no more than so many of its fellows. */
constexpr int MAX_FELLOWS = 16;

/* Against the mean unlikeness to those: what it counts to be unlike a plain letter, and to be half
 * the size of the largest. */
constexpr float PATTERN_WEIGHT = 0.06f;
constexpr float HALF_SIZE_COST = 0.06f;

static void clear_letter(gpointer data)
{
    g_array_unref((GArray *) ((GwTracedLetter *) data)->outline);
}

GArray *gw_traced_letters_new()
{
    GArray *letters = g_array_new(false, false, sizeof(GwTracedLetter));
    g_array_set_clear_func(letters, clear_letter);
    return letters;
}

static void choose_typical(GPtrArray *repeats, const GwPattern *pattern)
{
    guint count = repeats->len, best = 0;
    g_autofree GwShape *shapes = g_new0(GwShape, count);
    float tallest = 0, least = INFINITY;
    for (guint i = 0; i < count; i++) {
        const GwOutline *outline = ((GwTracedLetter *) repeats->pdata[i])->outline;
        gw_shape_measure(outline, pattern->pieces, &shapes[i]);
        tallest = MAX(tallest, gw_box_longer_side(shapes[i].box));
    }
    for (guint i = 0; i < count; i++) {
        /* Small differences in size are the hand's, and say nothing of detail. */
        float halvings = MAX(0, log2f(tallest / gw_box_longer_side(shapes[i].box)) - 0.5f);
        float cost =
            PATTERN_WEIGHT * gw_pattern_misfit(pattern, &shapes[i], 0) + HALF_SIZE_COST * halvings;
        for (guint j = 0; j < MIN(count, MAX_FELLOWS); j++)
            cost += gw_figure_unlikeness(shapes[i].postures, shapes[j].postures) /
                    (float) MIN(count, MAX_FELLOWS);
        if (((GwTracedLetter *) repeats->pdata[i])->is_chosen)
            cost = -INFINITY;
        best = cost < least ? i : best;
        least = MIN(cost, least);
    }
    for (guint i = 0; i < count; i++)
        ((GwTracedLetter *) repeats->pdata[i])->is_spare = i != best;
}

static void mark_spares(GwPatterns *patterns, GArray *letters, guint first)
{
    g_autoptr(GHashTable) by_character =
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify) g_ptr_array_unref);
    for (guint i = first; i < letters->len; i++) {
        GwTracedLetter *letter = &g_array_index(letters, GwTracedLetter, i);
        gpointer key = GUINT_TO_POINTER(letter->character);
        if (!g_hash_table_contains(by_character, key))
            g_hash_table_insert(by_character, key, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_character, key), letter);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, by_character);
    for (gpointer key = nullptr, repeats = nullptr; g_hash_table_iter_next(&each, &key, &repeats);)
        if (((GPtrArray *) repeats)->len > 1)
            choose_typical(repeats, gw_patterns_get(patterns, GPOINTER_TO_UINT(key), nullptr));
}

bool gw_harvest_letters(GwFinder *finder, const GwPicture *picture, const GwLayout *layout,
                        GArray *letters, GError **error)
{
    g_autoptr(GwInk) ink = gw_ink_new(picture, MIN(layout->ground, picture->papers->len - 1));
    g_autoptr(GwPage) page = gw_page_new(ink, layout->tilt);
    gw_clean_page(page, layout->keeps_lines);
    g_autofree guint16 *owners = gw_claim_ink(page, layout);
    cairo_rectangle_t content = picture->content;
    double height = gw_scene_get_height(picture->scene);
    GwPlacement to_scene = {1 / picture->scale,
                            {(float) content.x, (float) (height - content.y - content.height)}};
    float side = sqrtf(SHARED_AREA / (float) MAX(layout->letters->len, 1));
    guint first = letters->len;
    for (guint i = 0; i < layout->letters->len; i++) {
        const GwLayoutLetter *boxed = gw_layout_letter(layout, i);
        if (boxed->character == 0)
            continue;
        const GwPattern *pattern = gw_patterns_get(finder->patterns, boxed->character, error);
        if (pattern == nullptr || g_cancellable_set_error_if_cancelled(finder->cancellable, error))
            return false;
        GwOutline *outline =
            gw_lift_letter(page, owners, i + 1, gw_box_scale(boxed->box, picture->scale),
                           pattern->pieces, (int) CLAMP(side, MIN_SIDE, MAX_SIDE));
        if (outline == nullptr)
            continue;
        gw_outline_place(outline, to_scene);
        const GwLayoutRow *row = gw_layout_row(layout, boxed->row);
        GwTracedLetter letter = {boxed->character,
                                 outline,
                                 .row = boxed->row,
                                 .canvas_height = (float) height,
                                 .baseline =
                                     row->is_placed ? row->baseline + to_scene.offset.y : NAN,
                                 .x_height = row->x_height,
                                 .is_chosen = boxed->is_chosen};
        g_array_append_val(letters, letter);
    }
    mark_spares(finder->patterns, letters, first);
    if (letters->len == first)
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("No box has any ink in it. Draw the boxes around the letters."));
    return letters->len > first;
}
