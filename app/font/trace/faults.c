#include "faults.h"

#include "path.h"

constexpr float CLEARANCE = 0.25f;
constexpr float FLATNESS = 0.2f; /* of the clearance */
constexpr int MAX_DEPTH = 24;

/* Neighbours share a point, so they are judged by their angle there, and from a little way off. */
constexpr float CUSP_COSINE = 0.995f;
constexpr float JOINT_LENGTH = 0.25f;
constexpr float JOINT_CLEARANCE = 0.012f;
constexpr float GRAZE_LENGTH = 0.03f;

typedef struct {
    GwCubic curve;
    GwBox box;
    guint index, next; /* of this segment, and of the one after it in its contour */
} Piece;

static GwBox box_of(const GwCubic *curve)
{
    return gw_box_between(curve->p[0], curve->p[3]);
}

static bool is_near_chord(const GwCubic *curve, GwPoint point, float clearance)
{
    GwPoint chord = gw_point_sub(curve->p[3], curve->p[0]);
    float t = gw_point_dot(gw_point_sub(point, curve->p[0]), chord) /
              (gw_point_dot(chord, chord) + 1e-9f);
    return gw_point_distance(point, gw_point_step(curve->p[0], chord, CLAMP(t, 0, 1))) < clearance;
}

static bool straddles(const GwCubic *a, const GwCubic *b)
{
    GwLine chord = {a->p[0], gw_point_direction(a->p[0], a->p[3])};
    return gw_line_offset(chord, b->p[0]) * gw_line_offset(chord, b->p[3]) < 0;
}

static bool chords_clash(const GwCubic *a, const GwCubic *b, float clearance, GwPoint *where)
{
    for (int i = 0; i < 4; i++) {
        *where = (i < 2 ? a : b)->p[i % 2 == 0 ? 0 : 3];
        if (is_near_chord(i < 2 ? b : a, *where, clearance))
            return true;
    }
    *where =
        gw_lines_meet((GwLine){a->p[0], gw_point_direction(a->p[0], a->p[3])},
                      (GwLine){b->p[0], gw_point_direction(b->p[0], b->p[3])}, *where, INFINITY);
    return straddles(a, b) && straddles(b, a);
}

static bool curves_clash(const GwCubic *a, const GwCubic *b, float clearance, int depth,
                         GwPoint *where)
{
    if (!gw_boxes_meet(box_of(a), box_of(b), clearance))
        return false;
    float first = gw_cubic_bulge(a), second = gw_cubic_bulge(b);
    if (MAX(first, second) < FLATNESS * clearance || depth == MAX_DEPTH)
        return chords_clash(a, b, clearance, where);
    const GwCubic *rounder = first > second ? a : b, *other = first > second ? b : a;
    GwCubic head = gw_cubic_part(rounder, 0, 0.5f), tail = gw_cubic_part(rounder, 0.5f, 1);
    return curves_clash(&head, other, clearance, depth + 1, where) ||
           curves_clash(&tail, other, clearance, depth + 1, where);
}

/* The share of @curve, from the time @end, that belongs to the joint there. */
static float joint_share(const GwCubic *curve, float end)
{
    float share = 1.0f / 4096;
    while (share < 0.25f && gw_point_distance(gw_cubic_at(curve->p, fabsf(end - share)),
                                              gw_cubic_at(curve->p, end)) < JOINT_LENGTH)
        share *= 2;
    return share;
}

static GwCubic without_joints(const Piece *piece, const Piece *other)
{
    const GwCubic *curve = &piece->curve;
    return gw_cubic_part(curve, other->next == piece->index ? joint_share(curve, 0) : 0,
                         piece->next == other->index ? 1 - joint_share(curve, 1) : 1);
}

/* Whether @curve crosses the extension of @line, which it leaves, so soon that a validator's
 * rounding takes that for a crossing of the line itself. */
static bool grazes(const GwCubic *line, const GwCubic *curve)
{
    if (gw_cubic_bulge(line) > GRAZE_LENGTH)
        return false;
    GwPoint way = gw_point_sub(line->p[3], line->p[0]),
            handle = gw_point_sub(curve->p[1], curve->p[0]);
    float near = gw_point_cross(way, handle),
          far = gw_point_cross(way, gw_point_sub(curve->p[2], curve->p[0]));
    float t = near / (2 * near - far);
    return fabsf(near) > 0.2f && t > 0 && 3 * t * gw_point_length(handle) < GRAZE_LENGTH;
}

static bool is_bad_joint(const Piece *piece, const Piece *next, GwPoint *where)
{
    if (piece->next != next->index)
        return false;
    *where = piece->curve.p[3];
    GwCubic back = gw_cubic_part(&piece->curve, 1, 0);
    const GwCubic *on = &next->curve;
    GwPoint first = gw_cubic_heading(&back, 0), second = gw_cubic_heading(on, 0);
    if (gw_point_dot(first, second) <= 0)
        return grazes(&back, on) || grazes(on, &back);
    /* Edges that have changed sides by the end of the joint have crossed within it. */
    GwPoint later_first = gw_point_sub(gw_cubic_at(back.p, joint_share(&back, 0)), *where);
    GwPoint later_second = gw_point_sub(gw_cubic_at(on->p, joint_share(on, 0)), *where);
    return gw_point_dot(first, second) > CUSP_COSINE ||
           gw_point_cross(first, second) * gw_point_cross(later_first, later_second) <= 0;
}

static bool pieces_clash(const Piece *a, const Piece *b, GwPoint *where)
{
    if (a->next != b->index && b->next != a->index)
        return curves_clash(&a->curve, &b->curve, CLEARANCE, 0, where);
    /* Monotone segments that both advance along an axis cannot meet again. */
    GwPoint first = gw_point_sub(a->curve.p[3], a->curve.p[0]);
    GwPoint second = gw_point_sub(b->curve.p[3], b->curve.p[0]);
    if (is_bad_joint(a, b, where) || is_bad_joint(b, a, where))
        return true;
    if (first.x * second.x > 0 || first.y * second.y > 0)
        return false;
    GwCubic one = without_joints(a, b), other = without_joints(b, a);
    return curves_clash(&one, &other, JOINT_CLEARANCE, 0, where);
}

static int compare_bottoms(gconstpointer first, gconstpointer second)
{
    const Piece *a = first, *b = second;
    return (a->box.bottom > b->box.bottom) - (a->box.bottom < b->box.bottom);
}

static GArray *list_pieces(const GwOutline *outline)
{
    GArray *pieces = g_array_sized_new(false, false, sizeof(Piece), outline->len);
    for (guint i = 0, first = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        if (segment->verb == GW_MOVE) {
            first = i + 1;
            continue;
        }
        bool is_last = i + 1 == outline->len || segment[1].verb == GW_MOVE;
        Piece piece = {.index = i, .next = is_last ? first : i + 1};
        gw_outline_get_cubic(outline, i, piece.curve.p);
        piece.box = box_of(&piece.curve);
        g_array_append_val(pieces, piece);
    }
    return pieces;
}

guint gw_outline_count_clashes(const GwOutline *outline, GwPoint *where)
{
    g_autoptr(GArray) pieces = list_pieces(outline);
    g_array_sort(pieces, compare_bottoms);
    guint count = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *a = &g_array_index(pieces, Piece, i);
        for (guint j = i + 1; j < pieces->len; j++) {
            const Piece *b = &g_array_index(pieces, Piece, j);
            GwPoint place;
            if (b->box.bottom > a->box.top + CLEARANCE)
                break;
            if (gw_boxes_meet(a->box, b->box, CLEARANCE) && pieces_clash(a, b, &place) &&
                count++ == 0)
                *where = place;
        }
    }
    return count;
}

/* 1 or -1 if segment @index passes upwards or downwards on the right of @point. */
static int passes(const GwLoop *loop, int index, GwPoint point)
{
    bool rises = gw_loop_node(loop, index + 1)->at.y > point.y;
    if (rises == (gw_loop_node(loop, index)->at.y > point.y))
        return 0;
    GwCubic curve = gw_loop_cubic(loop, index);
    float t = 0.5f;
    for (int halving = 2; halving < MAX_DEPTH && point.x >= box_of(&curve).left; halving++)
        t += ldexpf((gw_cubic_at(curve.p, t).y > point.y) == rises ? -1 : 1, -halving);
    return gw_cubic_at(curve.p, t).x <= point.x ? 0 : rises ? 1 : -1;
}

int gw_outline_find_misdirected(const GwOutline *outline)
{
    g_autoptr(GwPath) path = gw_path_new_from_outline(outline);
    for (guint l = 0; l < path->len; l++) {
        int winding = 0;
        for (guint other = 0; other < path->len; other++)
            for (int i = 0; other != l && i < gw_loop_count(path->pdata[other]); i++)
                winding += passes(path->pdata[other], i, gw_loop_node(path->pdata[l], 0)->at);
        if (winding != (gw_loop_area(path->pdata[l]) < 0))
            return (int) l;
    }
    return -1;
}
