#include "grid.h"

#include "faults.h"
#include "quadratic.h"
#include "tidy.h"
#include "unite.h"

/* In font units. Any other whole point is at least half a unit from midway. */
constexpr float MIDWAY_TOLERANCE = 0.1f;
constexpr float EXTREMUM_SLACK = 0.8f;
constexpr float CRUMB_SIZE = 1.9f;
constexpr float MERGE_TOLERANCE = 0.6f;
constexpr int MAX_NUDGE = 3;

constexpr float TIP_SLOPE = 0.12f;

/* PostScript's limit. */
constexpr int MAX_POINTS = 1500;

/* Rounds the segments from a move at @first to @last. */
static void round_contour(GwSegment *first, GwSegment *last)
{
    GwSegment opening = first[last > first];
    for (GwSegment *segment = first + 1; segment <= last; segment++) {
        const GwSegment *next = segment == last ? &opening : segment + 1;
        GwPoint before = segment->controls[0], after = next->controls[0];
        bool is_implied =
            segment->verb == GW_QUAD && next->verb == GW_QUAD &&
            gw_point_distance(gw_point_mix(before, after, 0.5f), segment->end) < MIDWAY_TOLERANCE;
        segment->controls[0] = gw_point_round(before);
        segment->controls[1] = gw_point_round(segment->controls[1]);
        segment->end = is_implied ? gw_point_mix(segment->controls[0], gw_point_round(after), 0.5f)
                                  : gw_point_round(segment->end);
    }
    first->end = last > first ? last->end : gw_point_round(first->end);
}

void gw_outline_round(GwOutline *outline)
{
    for (guint first = 0, end = 1; end <= outline->len; end++) {
        if (end == outline->len || gw_outline_segment(outline, end)->verb == GW_MOVE) {
            round_contour(gw_outline_segment(outline, first), gw_outline_segment(outline, end - 1));
            first = end;
        }
    }
}

GwPoint gw_round_handle(GwPoint handle)
{
    GwLine line = {{}, gw_point_unit(handle)};
    GwPoint best = gw_point_round(handle);
    float least = INFINITY, stride = MIN(1, gw_point_length(handle) / 12);
    for (int step = -1; step <= 1; step++) {
        GwPoint trial =
            gw_point_round(gw_point_step(handle, line.direction, (float) step * stride));
        float cost = fabsf(gw_line_offset(line, trial)) + 0.1f * gw_point_distance(trial, handle);
        if (cost < least) {
            least = cost;
            best = trial;
        }
    }
    return best;
}

static void round_loop(GwLoop *loop)
{
    g_autofree GwPoint *shifts = g_new(GwPoint, loop->len);
    for (int i = 0; i < gw_loop_count(loop); i++)
        shifts[i] =
            gw_point_sub(gw_point_round(gw_loop_node(loop, i)->at), gw_loop_node(loop, i)->at);
    gw_loop_shift(loop, shifts);
    for (int i = 0; i < gw_loop_count(loop); i++) {
        GwNode *node = gw_loop_node(loop, i);
        *node = (GwNode){gw_point_round(node->at), gw_round_handle(node->before),
                         gw_round_handle(node->after)};
    }
}

/* Turns @handle a little off the axis that it may lie on, towards @chord. */
static GwPoint tilt(GwPoint handle, GwPoint chord)
{
    float least = ceilf(TIP_SLOPE * MAX(gw_point_length(handle), 1));
    return (GwPoint){copysignf(MAX(fabsf(handle.x), least), chord.x),
                     copysignf(MAX(fabsf(handle.y), least), chord.y)};
}

/* Keeps @handle short of the far end of @chord, lest the curve lie along an axis there for long. */
static GwPoint shorten(GwPoint handle, GwPoint chord)
{
    return gw_box_clamp(gw_box_between((GwPoint){}, gw_point_round(gw_point_scale(chord, 0.85f))),
                        handle);
}

/* Where two curves double back to a tip and one arrives along an axis, FontForge cannot solve for
 * the tip exactly, and at times reports a crossing beside it. */
static void tilt_tip(GwLoop *loop, int index)
{
    GwPoint back = gw_point_scale(gw_loop_chord(loop, index - 1), -1),
            on = gw_loop_chord(loop, index);
    if (gw_loop_is_line(loop, index - 1) || gw_loop_is_line(loop, index) || back.x * on.x <= 0 ||
        back.y * on.y <= 0)
        return;
    GwNode *node = gw_loop_node(loop, index);
    *node = (GwNode){node->at, shorten(tilt(node->before, back), back),
                     shorten(tilt(node->after, on), on)};
    GwPoint *far_back = &gw_loop_node(loop, index - 1)->after,
            *far_on = &gw_loop_node(loop, index + 1)->before;
    *far_back = gw_point_sub(tilt(gw_point_add(back, *far_back), back), back);
    *far_on = gw_point_sub(tilt(gw_point_add(on, *far_on), on), on);
}

static void confine_loop(GwLoop *loop)
{
    for (int i = 0; i < gw_loop_count(loop); i++)
        tilt_tip(loop, i);
    for (int i = 0; i < gw_loop_count(loop); i++) {
        gw_loop_confine_handles(loop, i);
        /* Handles that pass each other by the whole segment stall the curve, as at an extremum. */
        GwPoint chord = gw_loop_chord(loop, i);
        GwNode *from = gw_loop_node(loop, i), *to = gw_loop_node(loop, i + 1);
        GwPoint reach = gw_point_sub(from->after, to->before);
        if (chord.x * chord.y == 0 || reach.x == 2 * chord.x || reach.y == 2 * chord.y)
            gw_loop_make_line(loop, i);
    }
}

static guint count_points(const GwPath *path)
{
    guint count = 0;
    for (guint l = 0; l < path->len; l++)
        for (int i = 0; i < gw_loop_count(path->pdata[l]); i++)
            count += gw_loop_is_line(path->pdata[l], i) ? 1 : 3;
    return count;
}

static void remove_crumbs(GwPath *path, float size)
{
    for (guint before = 0; before != count_points(path);) {
        before = count_points(path);
        gw_path_remove_crumbs(path, size);
        for (guint l = 0; l < path->len; l++)
            confine_loop(path->pdata[l]);
    }
}

static bool has_quadratics(const GwOutline *outline)
{
    for (guint i = 0; i < outline->len; i++)
        if (gw_outline_segment(outline, i)->verb == GW_QUAD)
            return true;
    return false;
}

static GwPath *round_path(const GwOutline *outline)
{
    GwPath *path = gw_path_new_from_outline(outline);
    gw_path_add_extrema(path, EXTREMUM_SLACK);
    if (has_quadratics(outline))
        gw_path_merge_curves(path, MERGE_TOLERANCE);
    for (guint l = 0; l < path->len; l++)
        round_loop(path->pdata[l]);
    float size = CRUMB_SIZE;
    do {
        remove_crumbs(path, size);
        size *= 1.3f;
    } while (count_points(path) >= MAX_POINTS);
    return path;
}

/* Counts those of both forms, since either may be written. */
static guint count_clashes(const GwPath *path, GwPoint *where)
{
    g_autoptr(GwOutline) cubic = gw_path_to_outline(path);
    g_autoptr(GwOutline) quadratic = gw_outline_to_quadratic(cubic);
    guint count = gw_outline_count_clashes(quadratic, where);
    return count + gw_outline_count_clashes(cubic, where);
}

/* A node at either end of a segment that may have a part in a clash. */
typedef struct {
    GwLoop *loop;
    int index;
    float distance;
} Suspect;

static int compare_suspects(gconstpointer first, gconstpointer second)
{
    const Suspect *a = first, *b = second;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

/* The nearest first. */
static GArray *list_suspects(const GwPath *path, GwPoint where)
{
    GArray *suspects = g_array_new(false, false, sizeof(Suspect));
    GwBox spot = gw_box_between(where, where);
    for (guint l = 0; l < path->len; l++) {
        GwLoop *loop = path->pdata[l];
        for (int i = 0; i < gw_loop_count(loop); i++) {
            GwPoint at = gw_loop_node(loop, i)->at;
            Suspect suspect = {loop, i, gw_point_distance(at, where)};
            if (gw_boxes_meet(gw_box_between(at, gw_loop_node(loop, i - 1)->at), spot, 1) ||
                gw_boxes_meet(gw_box_between(at, gw_loop_node(loop, i + 1)->at), spot, 1))
                g_array_append_val(suspects, suspect);
        }
    }
    g_array_sort(suspects, compare_suspects);
    return suspects;
}

enum {
    N_SHIFTS = 8,
    TURN_BEFORE = N_SHIFTS,
    TURN_AFTER,
    N_NUDGES
};

/* Turns @handle towards @chord, by more for a greater @size. */
static GwPoint relax(GwPoint handle, GwPoint chord, int size)
{
    GwPoint relaxed =
        gw_point_mix(handle, gw_point_scale(chord, 1.0f / 3), (float) size / MAX_NUDGE);
    return gw_point_is_zero(handle) ? handle : gw_point_round(relaxed);
}

static void nudge(GwLoop *loop, int index, int way, int size)
{
    static const GwPoint shifts[N_SHIFTS] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                             {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    GwNode *node = gw_loop_node(loop, index);
    if (way == TURN_BEFORE)
        node->before =
            relax(node->before, gw_point_scale(gw_loop_chord(loop, index - 1), -1), size);
    else if (way == TURN_AFTER)
        node->after = relax(node->after, gw_loop_chord(loop, index), size);
    else
        node->at = gw_point_step(node->at, shifts[way], (float) size);
    confine_loop(loop);
}

/* Keeps the first nudge of @size to a suspect that leaves fewer than @count clashes. */
static bool try_nudges(GwPath *path, Suspect suspect, int size, guint count)
{
    GwLoop *loop = suspect.loop;
    g_autoptr(GArray) saved = g_array_copy(loop);
    for (int way = 0; way < N_NUDGES; way++) {
        GwPoint where;
        nudge(loop, suspect.index, way, size);
        if (!gw_point_is_zero(gw_loop_chord(loop, suspect.index - 1)) &&
            !gw_point_is_zero(gw_loop_chord(loop, suspect.index)) &&
            count_clashes(path, &where) < count)
            return true;
        memcpy(loop->data, saved->data, saved->len * sizeof(GwNode));
    }
    return false;
}

/* Leaves either fewer clashes or fewer nodes, so repeating it comes to an end. */
static void mend_clash(GwPath *path, GwPoint where, guint count)
{
    g_autoptr(GArray) suspects = list_suspects(path, where);
    for (int size = 1; size <= MAX_NUDGE; size++)
        for (guint i = 0; i < MIN(suspects->len, 4); i++)
            if (try_nudges(path, g_array_index(suspects, Suspect, i), size, count))
                return;
    Suspect nearest = g_array_index(suspects, Suspect, 0);
    gw_loop_remove_node(nearest.loop, nearest.index);
    remove_crumbs(path, CRUMB_SIZE);
}

void gw_outline_fit_grid(GwOutline *outline)
{
    GwPoint where;
    g_autoptr(GwPath) plain = round_path(outline);
    g_autoptr(GwOutline) rounded = gw_path_to_outline(plain);
    if (count_clashes(plain, &where) == 0 && gw_outline_find_misdirected(rounded) < 0) {
        gw_path_store(plain, outline);
        return;
    }

    g_autoptr(GwOutline) united = gw_outline_unite(outline);
    g_autoptr(GwPath) path = round_path(united);
    for (guint count; (count = count_clashes(path, &where)) > 0;)
        mend_clash(path, where, count);
    gw_path_store(path, outline);
    /* Only a sliver that rounding turned inside out can be wrong by now. */
    for (int wrong; (wrong = gw_outline_find_misdirected(outline)) >= 0;) {
        g_ptr_array_remove_index(path, (guint) wrong);
        gw_path_store(path, outline);
    }
}
