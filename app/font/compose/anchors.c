#include "anchors.h"

#include "pieces.h"
#include "shape.h"

/* A letter that ends this near to a guide line takes its marks from the line, so that they are
 * level along a word. */
constexpr float SNAP_SHORT = 45.0f;
constexpr float SNAP_BEYOND = 22.0f;
constexpr float OVERSHOOT = 10.0f;
constexpr float MIN_ASCENT = 70.0f;

constexpr float GAP_BELOW = 55.0f;
constexpr float STACK_GAP = 32.0f;
constexpr float TAIL_CLEARANCE = 140.0f;
constexpr float OGONEK_ROW = 35.0f;

/* This fits between a capital and the ascender of a new font. */
constexpr float MAX_MARK_HEIGHT = 200.0f;

/* Lower marks, such as dots, rise by a share of the difference, to look level with an acute. */
constexpr float ACUTE_HEIGHT = 150.0f;
constexpr float LOW_MARK_RISE = 0.35f;

/* For programs that do not position marks: the middle of an average letter before them. */
constexpr float MARK_CENTRE = -280.0f;

/* The upright x of @upright is carried along the slant. */
static GwAnchor make_anchor(const GwHabits *habits, GwAnchorKind kind, GwPoint upright)
{
    float y = rintf(upright.y + habits->anchor_rise[kind]);
    return (GwAnchor){true, {rintf(upright.x + habits->slant * y), y}};
}

static void offer_anchor(const GwHabits *habits, GwGlyph *glyph, GwAnchorKind kind, GwPoint upright)
{
    if (!glyph->anchors[kind].is_set)
        glyph->anchors[kind] = make_anchor(habits, kind, upright);
}

static bool ends_on(float top, float line)
{
    return top > line - SNAP_SHORT && top < line + SNAP_BEYOND;
}

static float find_top_height(const GwHabits *habits, gunichar letter, float top)
{
    if (g_unichar_islower(letter) && ends_on(top, habits->x_height))
        return habits->x_height;
    if (top < habits->x_height + MIN_ASCENT && g_unichar_islower(letter))
        return top - OVERSHOOT;
    return (ends_on(top, GW_CAP_HEIGHT) ? GW_CAP_HEIGHT : top - OVERSHOOT) - habits->capital_drop;
}

/* The eye centres a mark on the upper part of a letter, less its serifs, ears and flags. */
static float find_top_middle(const GwHabits *habits, gunichar letter, const GwShape *shape)
{
    float top = shape->box.top, ascent = top - habits->x_height;
    if (gw_is_among(letter, "IJLijlıȷΙιІіЈј"))
        return gw_shape_middle(shape, 0.5f * top, 0.6f * top);
    if (g_unichar_islower(letter) && ascent > MIN_ASCENT)
        return gw_shape_middle(shape, top - 0.7f * ascent, top - 0.55f * ascent);
    if (gw_is_among(letter, "gmnpuηυи"))
        return gw_shape_middle(shape, 0.45f * top, 0.7f * top);
    return gw_shape_middle(shape, 0.55f * top, top);
}

/* Where the designer centred a symmetrical mark on @letter, or NAN. */
static float learn_top_middle(const GwHabits *habits, GwStock *stock, const GwGlyph *letter)
{
    static const gunichar marks[] = {GW_CIRCUMFLEX, GW_DIAERESIS, GW_CARON, GW_DOT_ABOVE};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        gunichar accented = 0;
        GwAccenting accenting;
        if (!g_unichar_compose(letter->character, marks[i], &accented) ||
            !gw_accenting_find(accented, &accenting) || accenting.seat != GW_SEAT_ANCHOR)
            continue;
        const GwGlyph *host = gw_stock_find_own(stock, accented);
        /* With another advance, the letter may stand elsewhere in it. */
        if (host == nullptr || fabsf(host->advance - letter->advance) > 1)
            continue;
        g_autoptr(GwOutline) mark = gw_lift_mark(host->outline, marks[i]);
        if (mark == nullptr)
            continue;
        g_autoptr(GwShape) shape = gw_shape_new(mark, habits->slant);
        return gw_box_centre(shape->box).x;
    }
    return NAN;
}

/* On the ink where it is near the baseline, so that a cedilla joins. */
static GwPoint find_bottom(gunichar letter, const GwShape *shape)
{
    float bottom = shape->box.bottom;
    /* The dot of ỵ goes beside the tail if there is room. */
    if (letter == 'y' && bottom < -MIN_ASCENT) {
        float beside = gw_shape_span(shape, bottom, -GAP_BELOW / 2).end + TAIL_CLEARANCE;
        if (beside < shape->box.right)
            return (GwPoint){beside, 0};
    }
    float x = gw_shape_middle(shape, bottom, bottom + 0.2f * gw_box_height(shape->box));
    float ink = gw_shape_lowest_stroke(shape, x).start;
    return (GwPoint){x, ink < bottom + SNAP_BEYOND ? ink : bottom};
}

/* Under the right foot, or where the bowl starts to rise. */
static GwPoint find_ogonek(const GwHabits *habits, const GwShape *shape)
{
    float row = MAX(shape->box.bottom, 0) + OGONEK_ROW;
    GwSpan foot = gw_shape_span(shape, shape->box.bottom, row);
    float x = MAX(foot.end - OVERSHOOT - habits->bite, (foot.start + foot.end) / 2);
    float ink = gw_shape_lowest_stroke(shape, x).start;
    return (GwPoint){foot.end - OVERSHOOT, MIN(ink, row)};
}

static bool is_vowel(gunichar letter)
{
    gunichar base = 0;
    g_unichar_fully_decompose(letter, false, &base, 1);
    return gw_is_among(base, "AEIOUÆØaeiouæøı");
}

void gw_anchor_letter(const GwHabits *habits, GwStock *stock, GwGlyph *letter)
{
    g_autoptr(GwShape) shape = gw_shape_new(letter->outline, habits->slant);
    GwPoint top = {learn_top_middle(habits, stock, letter),
                   find_top_height(habits, letter->character, shape->box.top)};
    if (isnan(top.x))
        top.x = find_top_middle(habits, letter->character, shape);
    /* A horn rises above its letter, but does not lift the accent. */
    GwAccenting accenting;
    if (gw_accenting_find(letter->character, &accenting) && accenting.seat == GW_SEAT_HORN) {
        top.y = g_unichar_islower(letter->character) ? habits->x_height
                                                     : GW_CAP_HEIGHT - habits->capital_drop;
        top.x = gw_shape_middle(shape, 0.3f * top.y, 0.5f * top.y);
    }
    offer_anchor(habits, letter, GW_ANCHOR_TOP, top);
    offer_anchor(habits, letter, GW_ANCHOR_BOTTOM, find_bottom(letter->character, shape));
    if (is_vowel(letter->character))
        offer_anchor(habits, letter, GW_ANCHOR_OGONEK, find_ogonek(habits, shape));
}

/* The model's marks have the skeleton's height, but all others keep the designer's if they can. */
static GwPoint find_seat_above(const GwHabits *habits, const GwGlyph *mark, const GwShape *shape)
{
    GwBox box = shape->box;
    float gap = box.bottom - habits->x_height;
    if (mark->origin == GW_ORIGIN_GENERATED || gap <= 0 || gap > GW_MAX_MARK_GAP + SNAP_SHORT)
        gap = habits->gap + LOW_MARK_RISE * MAX(ACUTE_HEIGHT - gw_box_height(box), 0);
    gap = MAX(gap, GW_MIN_MARK_GAP + habits->capital_drop);
    float x = gw_box_centre(box).x;
    /* A slanting mark seems to stand on its lower end. */
    if (gw_is_among(mark->character, "\u0300\u0301\u030b"))
        x = (x + gw_shape_middle(shape, box.bottom, box.bottom + gw_box_height(box) / 5)) / 2;
    return (GwPoint){x, box.bottom - gap};
}

static GwPoint find_seat_below(const GwHabits *habits, const GwGlyph *mark, const GwShape *shape)
{
    GwBox box = shape->box;
    float neck = box.top - habits->bite;
    if (mark->character == GW_CEDILLA)
        return (GwPoint){gw_shape_middle(shape, neck, box.top), neck};
    /* An ogonek leaves its letter flush with the right of the foot. */
    if (gw_mark_anchor_kind(mark->character) == GW_ANCHOR_OGONEK)
        return (GwPoint){gw_shape_span(shape, neck, box.top).end, neck};
    bool keeps_height = mark->origin != GW_ORIGIN_GENERATED && box.top <= -GW_MIN_MARK_GAP &&
                        box.top >= -GW_MAX_MARK_GAP;
    return (GwPoint){gw_box_centre(box).x, keeps_height ? 0 : box.top + GAP_BELOW};
}

static bool has_anchor(const GwGlyph *glyph)
{
    for (int kind = 0; kind < GW_N_ANCHORS; kind++)
        if (glyph->anchors[kind].is_set)
            return true;
    return false;
}

void gw_anchor_mark(const GwHabits *habits, GwGlyph *mark)
{
    bool is_ours = mark->origin == GW_ORIGIN_GENERATED || mark->origin == GW_ORIGIN_COMPOSED;
    if (mark->origin != GW_ORIGIN_FONT)
        mark->advance = 0;
    GwAnchorKind kind = gw_mark_anchor_kind(mark->character);
    if (kind == GW_N_ANCHORS || has_anchor(mark))
        return;
    float height = gw_box_height(gw_outline_bounds(mark->outline));
    if (mark->origin == GW_ORIGIN_GENERATED && kind == GW_ANCHOR_TOP && height > MAX_MARK_HEIGHT)
        gw_outline_place(mark->outline, (GwPlacement){MAX_MARK_HEIGHT / height});

    g_autoptr(GwShape) shape = gw_shape_new(mark->outline, habits->slant);
    GwAnchor anchor = make_anchor(habits, kind,
                                  kind == GW_ANCHOR_TOP ? find_seat_above(habits, mark, shape)
                                                        : find_seat_below(habits, mark, shape));
    GwPoint home = {habits->fixed_advance > 0 ? -habits->fixed_advance / 2 : MARK_CENTRE,
                    kind == GW_ANCHOR_TOP ? habits->x_height : 0};
    home.x -= habits->slant * habits->x_height / 2;
    mark->anchors[kind] = is_ours ? make_anchor(habits, kind, home) : anchor;
    if (is_ours)
        gw_outline_place(mark->outline,
                         (GwPlacement){1, gw_point_sub(mark->anchors[kind].at, anchor.at)});
}

void gw_anchor_stack(const GwHabits *habits, GwGlyph *letter, GwAnchorKind kind, GwBox box)
{
    GwPoint at = letter->anchors[kind].at;
    float y = kind == GW_ANCHOR_TOP ? box.top + STACK_GAP - habits->gap
                                    : box.bottom - STACK_GAP + GAP_BELOW;
    if (kind != GW_ANCHOR_OGONEK)
        letter->anchors[kind] =
            make_anchor(habits, kind, (GwPoint){at.x - habits->slant * at.y, y});
}
