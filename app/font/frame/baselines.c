#include "baselines.h"

#include "diacritics.h"
#include "samples.h"

/* In font units: how far three letters in four may be from a line that they keep to. Within the
 * first it is so plainly meant that even letters in odd places are believed. */
constexpr float RULED_SCATTER = 9.0f;
constexpr float MAX_SCATTER = 28.0f;

/* How much taller than its fellows a letter that usually sits must be to have grown a tail. */
constexpr float TAIL_LENGTH = 70.0f;

/* A foot is flat if straight lines this near its bottom span this share of the letter. */
constexpr float FLAT_FOOT_RISE = 2.5f;
constexpr float FLAT_FOOT_SHARE = 0.3f;
constexpr float MAX_OVERSHOOT = 20.0f;

/* The upper part of a g, and the part of that where an ear may be. */
constexpr float HEAD_SHARE = 0.35f;
constexpr float EAR_SHARE = 0.4f;
constexpr int CURVE_STEPS = 8;

/* The heights that letters hang from. */
typedef struct {
    float x_height; /* NAN where no letter shows it */
    float ascender;
} Tops;

static bool has_flat_foot(const GwLetter *letter)
{
    float length = 0, level = letter->drawn.bottom + FLAT_FOOT_RISE / letter->scale;
    for (guint i = 1; i < letter->outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(letter->outline, i);
        if (segment->verb == GW_LINE && MAX(segment->end.y, segment[-1].end.y) < level)
            length += fabsf(segment->end.x - segment[-1].end.x);
    }
    return length > FLAT_FOOT_SHARE * gw_box_width(letter->drawn);
}

/* Where the bottom of a letter that sits belongs: curves and points overshoot the line. */
static float guess_foot(const GwLetter *letter)
{
    if (has_flat_foot(letter))
        return 0;
    if (letter->kind > GW_KIND_CAPITAL)
        return letter->usual.bottom;
    return -CLAMP((gw_letter_height(letter) - GW_CAP_HEIGHT) / 2, 0, MAX_OVERSHOOT);
}

static float find_top(GwRun all, GwKind kind, float otherwise)
{
    GArray *tops = gw_samples_new();
    for (const GwLetter *letter = all.letters; letter < all.letters + all.count; letter++)
        if (letter->kind == kind)
            gw_samples_add(tops, gw_letter_height(letter) + guess_foot(letter));
    return gw_samples_take_median(tops, otherwise);
}

static Tops find_tops(GwRun all)
{
    return (Tops){find_top(all, GW_KIND_SMALL, NAN),
                  find_top(all, GW_KIND_ASCENDING, 1.07f * GW_CAP_HEIGHT)};
}

/* The box of the outline's points that lie above @floor and left of @wall. */
static GwBox find_corner(const GwOutline *outline, float floor, float wall)
{
    GwBox box = GW_EMPTY_BOX;
    for (guint i = 0; i < outline->len; i++) {
        if (gw_outline_segment(outline, i)->verb == GW_MOVE)
            continue;
        GwPoint curve[4];
        gw_outline_get_cubic(outline, i, curve);
        for (int step = 0; step < CURVE_STEPS; step++) {
            GwPoint point = gw_cubic_at(curve, (float) step / CURVE_STEPS);
            if (point.y > floor && point.x < wall)
                gw_box_include(&box, point);
        }
    }
    return box;
}

/* The height of a g without the ear that it may have on its right. */
static float height_without_ear(const GwLetter *letter)
{
    float floor = letter->drawn.top - HEAD_SHARE * gw_box_height(letter->drawn);
    GwBox head = find_corner(letter->outline, floor, INFINITY);
    float top =
        find_corner(letter->outline, floor, head.right - EAR_SHARE * gw_box_width(head)).top;
    return (fmaxf(top, floor) - letter->drawn.bottom) * letter->scale;
}

static float guess_sitting_bottom(const GwLetter *letter, Tops tops)
{
    float top = gw_is_among(letter->character, "fß")     ? tops.ascender
                : gw_is_among(letter->character, "GJRY") ? GW_CAP_HEIGHT
                : letter->character == 'z'               ? tops.x_height
                                                         : NAN;
    float bottom = top - gw_letter_height(letter);
    return bottom < -TAIL_LENGTH ? bottom : guess_foot(letter);
}

/* Where the bottom of a letter belongs, in font units, going by what it is. */
static float guess_bottom(const GwLetter *letter, Tops tops)
{
    GwBox usual = letter->usual;
    float height = gw_letter_height(letter);
    if (gw_character_is_full_width(letter->character))
        return gw_box_centre(usual).y - height / 2;
    if (gw_letter_usually_sits(letter))
        return guess_sitting_bottom(letter, tops);
    if (usual.bottom > 0)
        return gw_box_centre(usual).y - height / 2;
    if (g_unichar_isupper(letter->character))
        return MIN(0, usual.top - height);
    if (letter->kind == GW_KIND_DESCENDING && !isnan(tops.x_height))
        return MIN(0, tops.x_height -
                          (letter->character == 'g' ? height_without_ear(letter) : height));
    return usual.bottom * height / gw_box_height(usual);
}

static float guess_baseline(const GwLetter *letter, Tops tops)
{
    return letter->drawn.bottom - guess_bottom(letter, tops) / letter->scale;
}

static bool marks_baseline(const GwLetter *letter)
{
    return gw_letter_usually_sits(letter) && letter->kind < GW_KIND_IRREGULAR;
}

/* Whether @letter on @baseline would sit, descend or float as it should. */
static bool suits(const GwLetter *letter, float baseline, Tops tops)
{
    float bottom = (letter->drawn.bottom - baseline) * letter->scale;
    float expected = guess_bottom(letter, tops);
    if (gw_letter_usually_sits(letter))
        return bottom < GW_ON_LINE &&
               (bottom > expected - GW_ON_LINE || letter->kind != GW_KIND_SIGN);
    return expected < 0 ? bottom < 0.6f * expected + GW_ON_LINE / 2 : bottom > 0.5f * expected;
}

/* Letters that were each put in the middle of a box say nothing of their baseline. */
static bool are_centred(GwLetter *const *letters, guint count)
{
    GwBox range = GW_EMPTY_BOX;
    for (guint i = 0; i < count; i++)
        gw_box_include(&range, (GwPoint){gw_box_centre(letters[i]->drawn).y * letters[0]->scale,
                                         gw_letter_height(letters[i])});
    return gw_box_width(range) < MAX_SCATTER && gw_box_height(range) > 4 * gw_box_width(range);
}

/* Aligns the @letters of a row, or of equal canvases, if they keep to a line. */
static void align(GwLetter *const *letters, guint count, Tops tops)
{
    g_autoptr(GArray) marks = gw_samples_new();
    for (guint i = 0; i < count; i++)
        if (marks_baseline(letters[i]))
            gw_samples_add(marks,
                           letters[i]->drawn.bottom - guess_foot(letters[i]) / letters[i]->scale);
    if (count < 2 || marks->len == 0 || are_centred(letters, count))
        return;
    float baseline = gw_samples_take_median(g_array_copy(marks), NAN);
    guint ruled = 0, near = 0;
    for (guint i = 0; i < marks->len; i++) {
        float distance = fabsf(g_array_index(marks, float, i) - baseline) * letters[0]->scale;
        ruled += distance < RULED_SCATTER;
        near += distance < MAX_SCATTER;
    }
    if (4 * near < 3 * marks->len)
        return;
    /* Crops with equal margins put all their letters on one line, even a g or a hyphen. */
    bool is_row = letters[0]->traced->picture == letters[1]->traced->picture;
    bool is_ruled = is_row && marks->len >= 3 && 4 * ruled >= 3 * marks->len;
    for (guint i = 0; i < count; i++) {
        letters[i]->is_aligned = is_ruled || suits(letters[i], baseline, tops);
        letters[i]->baseline = baseline;
    }
}

static int compare_canvases(gconstpointer a, gconstpointer b)
{
    const GwLetter *first = *(GwLetter *const *) a, *second = *(GwLetter *const *) b;
    float difference = first->traced->canvas_height != second->traced->canvas_height
                           ? first->traced->canvas_height - second->traced->canvas_height
                           : first->scale - second->scale;
    return (difference > 0) - (difference < 0);
}

static void align_canvases(GPtrArray *lone, Tops tops)
{
    g_ptr_array_sort(lone, compare_canvases);
    for (guint first = 0, end = 0; first < lone->len; first = end) {
        while (end < lone->len && compare_canvases(&lone->pdata[first], &lone->pdata[end]) == 0)
            end++;
        align((GwLetter **) &lone->pdata[first], end - first, tops);
    }
}

void gw_align_letters(GwRun all)
{
    Tops tops = find_tops(all);
    g_autoptr(GPtrArray) lone = g_ptr_array_new();
    GwRun picture, row;
    for (GwRun rest = all; gw_run_take_picture(&rest, &picture);) {
        for (GwRun unread = picture; gw_run_take_row(&unread, &row);) {
            g_autoptr(GPtrArray) free = g_ptr_array_new();
            for (GwLetter *letter = row.letters; letter < row.letters + row.count; letter++) {
                letter->baseline = letter->traced != nullptr ? letter->traced->baseline : 0;
                letter->is_aligned = !isnan(letter->baseline);
                if (!letter->is_aligned && !gw_character_is_full_width(letter->character))
                    g_ptr_array_add(picture.count == 1 ? lone : free, letter);
            }
            align((GwLetter **) free->pdata, free->len, tops);
        }
    }
    align_canvases(lone, tops);
}

void gw_seat_letters(GwRun all)
{
    Tops tops = find_tops(all);
    for (GwLetter *letter = all.letters; letter < all.letters + all.count; letter++)
        if (!letter->is_aligned)
            letter->baseline = guess_baseline(letter, tops);
}

/* Without a skeleton font to ask, since the window calls this as the designer edits. */
static bool surely_sits(gunichar character)
{
    gunichar base[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    g_unichar_fully_decompose(character, false, base, G_N_ELEMENTS(base));
    return (g_unichar_isalnum(character) && !gw_is_among(character, "ÇçĄąĘęŞşȘșȚț") &&
            !gw_is_among(base[0], "fgjpqyJQβγζημξρςφχψДЦЩдруфцщ")) ||
           gw_is_among(character, ".:!?&%");
}

float gw_frame_find_baseline(const GwLabelledBox *row, guint count)
{
    GArray *sitting = gw_samples_new(), *others = gw_samples_new();
    for (guint i = 0; i < count; i++) {
        GwBox box = row[i].box;
        bool descends = g_unichar_islower(row[i].character) && !surely_sits(row[i].character);
        bool is_wide = gw_character_is_full_width(row[i].character);
        gw_samples_add(surely_sits(row[i].character) && !is_wide ? sitting : others,
                       box.bottom + (descends  ? 0.3f
                                     : is_wide ? 0.09f
                                               : 0) *
                                        gw_box_height(box));
    }
    return gw_samples_take_median(sitting, gw_samples_take_median(others, 0));
}
