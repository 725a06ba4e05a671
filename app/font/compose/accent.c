#include "accent.h"

#include "anchors.h"
#include "pieces.h"
#include "shape.h"
#include "unite.h"

constexpr float ACCENT_MARGIN = 60.0f;

/* How far a mark may pass the side of its letter before the letter makes room for it. */
constexpr float MAX_OVERHANG = 10.0f;
constexpr float MAX_TONOS_OVERHANG = 20.0f;

/* Shares of a mark's height. */
constexpr float SHOULDER_SINK = 0.38f;
constexpr float TONOS_RISE = 0.1f;
constexpr float HORN_RISE = 0.45f;

constexpr float MIN_CROSSBAR_GAP = 45.0f;

/* A heavy caron needs more white beside the stem: this share of its width. */
constexpr float APOSTROPHE_GAP_SHARE = 0.4f;
constexpr float MAX_APOSTROPHE_GAP = 70.0f;

static const float side_gaps[] = {
    [GW_SEAT_SHOULDER] = 30,
    [GW_SEAT_BEFORE] = 42,
    [GW_SEAT_APOSTROPHE] = 50,
    [GW_SEAT_MIDDLE] = 70,
};

static GwGlyph *new_composite(gunichar character, float advance)
{
    return gw_glyph_new(character, GW_ORIGIN_COMPOSED, gw_outline_new(), advance);
}

void gw_dissolve_components(GwGlyph *glyph)
{
    g_autoptr(GwOutline) parts = glyph->outline;
    glyph->outline = gw_outline_unite(parts);
    glyph->n_components = 0;
}

/* The components of @part take its place, as they may not nest. */
static void add_part(GwGlyph *glyph, const GwGlyph *part, GwPoint offset)
{
    gw_add_piece(glyph->outline, part->outline, offset);
    if (part->n_components == 0)
        glyph->components[glyph->n_components++] = (GwComponent){part->character, offset};
    for (guint i = 0; i < part->n_components; i++)
        glyph->components[glyph->n_components++] = (GwComponent){
            part->components[i].character, gw_point_add(part->components[i].offset, offset)};
}

static GwGlyph *new_on_base(gunichar character, const GwGlyph *base, float indent)
{
    GwGlyph *glyph = new_composite(character, base->advance + indent);
    add_part(glyph, base, (GwPoint){indent, 0});
    for (int kind = 0; kind < GW_N_ANCHORS; kind++) {
        glyph->anchors[kind] = base->anchors[kind];
        glyph->anchors[kind].at.x += indent;
    }
    return glyph;
}

GwGlyph *gw_share_glyph(gunichar character, const GwGlyph *twin)
{
    return new_on_base(character, twin, 0);
}

/* The height to which the top of a mark beside @base goes. */
static float find_side_top(const GwHabits *habits, gunichar character, GwBox base, GwBox mark,
                           GwSeat seat)
{
    float height = gw_box_height(mark);
    if (seat == GW_SEAT_SHOULDER)
        return base.top + (1 - SHOULDER_SINK) * height;
    if (seat == GW_SEAT_BEFORE)
        return base.top + TONOS_RISE * height;
    if (seat == GW_SEAT_HORN)
        return base.top + HORN_RISE * height;
    if (seat == GW_SEAT_MIDDLE)
        return (MAX(base.top, habits->x_height) + height) / 2 + MIN_CROSSBAR_GAP / 2;
    /* The caron of ť stands above the crossbar; those of ď and ľ hang from the ascender. */
    float clear = habits->x_height + MIN_CROSSBAR_GAP + height;
    return gw_is_among(character, "ť") ? CLAMP(clear, base.top, base.top + height / 2) : base.top;
}

typedef struct {
    GwPoint offset; /* of the mark from the base */
    float indent, widening;
} Fit;

static Fit fit_beside(const GwHabits *habits, gunichar character, const GwGlyph *base,
                      const GwGlyph *mark, GwSeat seat)
{
    g_autoptr(GwShape) body = gw_shape_new(base->outline, habits->slant);
    g_autoptr(GwShape) accent = gw_shape_new(mark->outline, habits->slant);
    float y = find_side_top(habits, character, body->box, accent->box, seat) - accent->box.top;
    float gap = seat == GW_SEAT_HORN ? -habits->bite : side_gaps[seat];
    if (seat == GW_SEAT_APOSTROPHE)
        gap = CLAMP(APOSTROPHE_GAP_SHARE * gw_box_width(accent->box), gap, MAX_APOSTROPHE_GAP);
    float x = seat == GW_SEAT_BEFORE ? -gw_shapes_part(accent, body, -y, gap)
                                     : gw_shapes_part(body, accent, y, gap);
    Fit fit = {{rintf(x + habits->slant * y), rintf(y)}};
    if (habits->fixed_advance > 0 || seat == GW_SEAT_SHOULDER)
        return fit;
    /* Slanted letters are spaced at half the x-height. */
    x += habits->slant * habits->x_height / 2;
    if (seat == GW_SEAT_BEFORE)
        fit.indent = rintf(MAX(-(accent->box.left + x) - MAX_TONOS_OVERHANG, 0));
    else
        fit.widening = rintf(MAX(accent->box.right + x - base->advance - MAX_OVERHANG, 0));
    return fit;
}

static GwAnchorKind find_shared_anchor(const GwGlyph *base, const GwGlyph *mark)
{
    GwAnchorKind kind = 0;
    while (kind < GW_N_ANCHORS && !(base->anchors[kind].is_set && mark->anchors[kind].is_set))
        kind++;
    return kind;
}

GwGlyph *gw_accent_letter(const GwHabits *habits, gunichar character, const GwGlyph *base,
                          const GwGlyph *mark, GwSeat seat)
{
    GwAnchorKind kind = find_shared_anchor(base, mark);
    if (seat == GW_SEAT_ANCHOR && kind == GW_N_ANCHORS)
        return nullptr;
    Fit fit = seat == GW_SEAT_ANCHOR
                  ? (Fit){gw_point_sub(base->anchors[kind].at, mark->anchors[kind].at)}
                  : fit_beside(habits, character, base, mark, seat);
    GwGlyph *letter = new_on_base(character, base, fit.indent);
    letter->advance += fit.widening;
    fit.offset.x += fit.indent;

    g_autoptr(GwOutline) placed = gw_outline_new();
    gw_add_piece(placed, mark->outline, fit.offset);
    g_autoptr(GwShape) body = gw_shape_new(letter->outline, 0), accent = gw_shape_new(placed, 0);
    if (kind != GW_N_ANCHORS && (seat == GW_SEAT_ANCHOR || seat == GW_SEAT_SHOULDER))
        gw_anchor_stack(habits, letter, kind, accent->box);
    add_part(letter, mark, fit.offset);
    if (gw_shapes_cross(body, accent))
        gw_dissolve_components(letter);
    return letter;
}

static void realign_mark(const GPtrArray *glyphs, GwGlyph *letter)
{
    GwAccenting accenting;
    if (letter->n_components < 2 || !gw_accenting_find(letter->character, &accenting) ||
        accenting.seat != GW_SEAT_ANCHOR)
        return;
    GwComponent *last = &letter->components[letter->n_components - 1];
    const GwGlyph *base = gw_glyph_array_search(glyphs, accenting.base);
    const GwGlyph *mark = gw_glyph_array_search(glyphs, last->character);
    GwAnchorKind kind = base != nullptr ? find_shared_anchor(base, mark) : GW_N_ANCHORS;
    if (kind == GW_N_ANCHORS)
        return;
    last->offset = gw_point_sub(base->anchors[kind].at, mark->anchors[kind].at);
    /* The letter may have a left bearing of its own. */
    last->offset.x += letter->components[0].offset.x -
                      (base->n_components > 0 ? base->components[0].offset.x : 0);
}

void gw_realign_marks(GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++)
        realign_mark(glyphs, glyphs->pdata[i]);
}

GwGlyph *gw_set_mark_apart(const GwHabits *habits, gunichar character, const GwGlyph *mark)
{
    g_autoptr(GwShape) shape = gw_shape_new(mark->outline, habits->slant);
    float advance = habits->fixed_advance > 0 ? habits->fixed_advance
                                              : gw_box_width(shape->box) + 2 * ACCENT_MARGIN;
    float centre = gw_box_centre(shape->box).x + habits->slant * habits->x_height / 2;
    GwGlyph *accent = new_composite(character, advance);
    add_part(accent, mark, (GwPoint){rintf(advance / 2 - centre), 0});
    return accent;
}
