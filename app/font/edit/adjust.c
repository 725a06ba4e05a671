#include "adjust.h"

#include "accent.h"
#include "pieces.h"
#include "reshape.h"
#include "shape.h"
#include "spacing.h"

constexpr int MEASURED_LETTERS = 48;
constexpr int MEASURED_FULL_WIDTH = 10;

/* For each unit that a side of a stem gains, letters widen by this share, so that counters pay for
 * only part of the gain. Side bearings pay for a little too. */
constexpr float WIDENING = 0.0016f;
constexpr float BEARING_LOSS = 0.3f;

/* Where the advance is fixed, ink narrows instead, by this multiple of that gain. */
constexpr float SQUEEZE = 1.6f;

/* Bars gain less than stems, as they have less room between them. */
constexpr float BAR_SHARE = 0.7f;

/* Strokes are never quite as wide as the usual one, and those that are near it should keep up. */
constexpr float STROKE_LEEWAY = 1.2f;
constexpr float MAX_THINNING_SHARE = 0.36f;

/* What happens to all proportional glyphs, or to all full-width ones. */
typedef struct {
    float scale;
    GwPoint gain; /* of each side of a stroke, once that is scaled */
    float stroke_share;
    bool has_fixed_advance;
} Plan;

struct GwAdjuster {
    GPtrArray *glyphs;
    GwAdjustment adjustment;
    float width, slant; /* a factor, and run over rise */
    float indent;       /* the part of the tracking that goes on the left */
    float x_height;
    float cell; /* the advance of a monospaced font, or zero */
    Plan plans[2];
};

bool gw_adjustment_is_neutral(const GwAdjustment *adjustment)
{
    return !gw_adjustment_reshapes(adjustment) && adjustment->tracking == 0;
}

static bool is_within(const GwAdjustment *low, const GwAdjustment *high)
{
    return low->weight <= high->weight && low->width <= high->width && low->slant <= high->slant &&
           low->tracking <= high->tracking;
}

bool gw_adjustment_is_in_range(const GwAdjustment *adjustment)
{
    return is_within(&GW_MIN_ADJUSTMENT, adjustment) && is_within(adjustment, &GW_MAX_ADJUSTMENT);
}

bool gw_adjustment_reshapes(const GwAdjustment *adjustment)
{
    return adjustment->weight != 0 || adjustment->width != 0 || adjustment->slant != 0;
}

static Plan make_plan(const GwAdjuster *adjuster, GwPoint strokes, float fixed_advance)
{
    float weight = adjuster->adjustment.weight / 100, gain = strokes.x * weight / 2;
    /* Stems that are already very heavy cannot gain as much again. */
    if (weight > 0)
        gain = MIN(gain, weight * GW_CAP_HEIGHT / 12);
    float widening = fixed_advance > 0 ? -SQUEEZE * gain / fixed_advance : WIDENING * gain;
    Plan plan = {adjuster->width * (1 + CLAMP(widening, -0.2f, 0.2f)),
                 .has_fixed_advance = fixed_advance > 0};
    float stem = MAX(strokes.x * plan.scale, 1);
    plan.gain.x = gain + (strokes.x - stem) / 2;
    plan.gain.y = gain * MIN(strokes.y / MAX(strokes.x, 1), 1) * (weight > 0 ? BAR_SHARE : 1);
    plan.stroke_share = STROKE_LEEWAY * MAX(fabsf(plan.gain.x) / stem, fabsf(weight) / 2);
    if (plan.gain.x < 0 || plan.gain.y < 0)
        plan.stroke_share = MIN(plan.stroke_share, MAX_THINNING_SHARE);
    return plan;
}

static void measure(GwAdjuster *adjuster)
{
    /* One edited glyph does not stop a font from being monospaced, or change its weight. */
    g_autoptr(GPtrArray) plain = g_ptr_array_new();
    for (guint i = 0; i < adjuster->glyphs->len; i++) {
        GwGlyph *glyph = adjuster->glyphs->pdata[i];
        if ((glyph->marks & (GW_MARK_RESPACED | GW_MARK_REPLACED)) == 0 && glyph->outline->len > 0)
            g_ptr_array_add(plain, glyph);
    }
    GwSpacing spacing = gw_spacing_measure(plain);
    adjuster->x_height = spacing.x_height;
    adjuster->cell = spacing.fixed_advance;
    if (adjuster->adjustment.weight == 0 && adjuster->adjustment.width == 0)
        return;
    adjuster->plans[0] = make_plan(
        adjuster, gw_glyphs_measure_strokes(plain, false, MEASURED_LETTERS), spacing.fixed_advance);
    adjuster->plans[1] = make_plan(
        adjuster, gw_glyphs_measure_strokes(plain, true, MEASURED_FULL_WIDTH), GW_UNITS_PER_EM);
}

GwAdjuster *gw_adjuster_new_on_grid(GPtrArray *glyphs, const GwAdjustment *adjustment, float scale)
{
    GwAdjuster *adjuster = g_new(GwAdjuster, 1);
    *adjuster = (GwAdjuster){g_ptr_array_ref(glyphs),
                             *adjustment,
                             1 + adjustment->width / 100,
                             tanf(adjustment->slant * (float) G_PI / 180),
                             floorf(adjustment->tracking / 2 * scale) / scale,
                             .plans = {{1}, {1}}};
    if (!gw_adjustment_is_neutral(adjustment))
        measure(adjuster);
    return adjuster;
}

GwAdjuster *gw_adjuster_new(GPtrArray *glyphs, const GwAdjustment *adjustment)
{
    return gw_adjuster_new_on_grid(glyphs, adjustment, 1);
}

void gw_adjuster_free(GwAdjuster *adjuster)
{
    g_ptr_array_unref(adjuster->glyphs);
    g_free(adjuster);
}

float gw_adjuster_get_scale(const GwAdjuster *adjuster)
{
    return adjuster->plans[0].scale;
}

float gw_adjuster_lean(const GwAdjuster *adjuster, float slant)
{
    return slant * gw_adjuster_get_scale(adjuster) + adjuster->slant;
}

static const Plan *plan_for(const GwAdjuster *adjuster, const GwGlyph *glyph)
{
    return &adjuster->plans[gw_character_is_full_width(glyph->character) ? 1 : 0];
}

/* What is added on each side of a glyph once it is scaled, tracking aside. */
static float find_margin(const GwAdjuster *adjuster, const GwGlyph *glyph)
{
    const Plan *plan = plan_for(adjuster, glyph);
    return plan->has_fixed_advance ? glyph->advance * (adjuster->width - plan->scale) / 2
                                   : plan->gain.x * (1 - BEARING_LOSS);
}

/* Han that fills two cells of a monospaced font must go on doing so. */
static float count_cells(const GwAdjuster *adjuster, const GwGlyph *glyph)
{
    return adjuster->cell > 0 && fabsf(glyph->advance - 2 * adjuster->cell) < 2 ? 2 : 1;
}

/* A mark stands after its letter, so it moves back by what that letter gains on the right. */
static float find_shift(const GwAdjuster *adjuster, const GwGlyph *glyph)
{
    float shift = find_margin(adjuster, glyph) + count_cells(adjuster, glyph) * adjuster->indent;
    return (glyph->advance > 0 ? shift : -shift) - adjuster->slant * GW_SLANT_PIVOT;
}

static GwGlyph *adjust_contours(const GwAdjuster *adjuster, const GwGlyph *glyph)
{
    const Plan *plan = plan_for(adjuster, glyph);
    GwGlyph *copy = gw_glyph_copy(glyph);
    if (copy->n_components > 0)
        g_array_set_size(copy->outline, 0);
    if (plan->scale != 1)
        gw_glyph_transform(copy, plan->scale, 0);
    if (!gw_point_is_zero(plan->gain) && copy->outline->len > 0)
        gw_glyph_swell(copy, plan->gain, plan->stroke_share, adjuster->x_height);
    if (adjuster->slant != 0)
        gw_glyph_transform(copy, 1, adjuster->slant);
    gw_glyph_move_across(copy, find_shift(adjuster, glyph));
    if (glyph->advance > 0)
        copy->advance = MAX(glyph->advance * plan->scale + 2 * find_margin(adjuster, glyph) +
                                count_cells(adjuster, glyph) * adjuster->adjustment.tracking,
                            1);
    return copy;
}

/* A mark beside its letter steps aside by as much as both have grown. */
static void make_room(const Plan *plan, GwGlyph *letter)
{
    GwAccenting accenting;
    if (letter->n_components < 2 || !gw_accenting_find(letter->character, &accenting) ||
        accenting.seat == GW_SEAT_ANCHOR || accenting.seat == GW_SEAT_HORN)
        return;
    float room = 2 * plan->gain.x;
    letter->components[letter->n_components - 1].offset.x +=
        accenting.seat == GW_SEAT_BEFORE ? -room : room;
    if (!plan->has_fixed_advance &&
        (accenting.seat == GW_SEAT_APOSTROPHE || accenting.seat == GW_SEAT_MIDDLE))
        letter->advance = MAX(letter->advance + room, 1);
}

static void gather_components(const GwAdjuster *adjuster, const GwGlyph *glyph, GwGlyph *adjusted)
{
    const Plan *plan = plan_for(adjuster, glyph);
    for (guint i = 0; i < glyph->n_components; i++) {
        GwPoint *offset = &adjusted->components[i].offset;
        const GwGlyph *part =
            gw_glyph_array_search(adjuster->glyphs, glyph->components[i].character);
        offset->x = offset->x * plan->scale + offset->y * adjuster->slant +
                    find_shift(adjuster, glyph) - find_shift(adjuster, part);
    }
    make_room(plan, adjusted);

    bool parts_touch = false;
    for (guint i = 0; i < glyph->n_components; i++) {
        GwComponent component = adjusted->components[i];
        g_autoptr(GwGlyph) part =
            adjust_contours(adjuster, gw_glyph_array_search(adjuster->glyphs, component.character));
        gw_outline_place(part->outline, (GwPlacement){1, component.offset});
        g_autoptr(GwShape) so_far = gw_shape_new(adjusted->outline, 0);
        g_autoptr(GwShape) added = gw_shape_new(part->outline, 0);
        parts_touch = parts_touch || gw_shapes_cross(so_far, added);
        gw_add_piece(adjusted->outline, part->outline, (GwPoint){});
    }
    if (parts_touch)
        gw_dissolve_components(adjusted);
}

static bool has_components_of(const GwAdjuster *adjuster, const GwGlyph *glyph)
{
    for (guint i = 0; i < glyph->n_components; i++)
        if (gw_glyph_array_search(adjuster->glyphs, glyph->components[i].character) == nullptr)
            return false;
    return true;
}

GwGlyph *gw_adjuster_apply(const GwAdjuster *adjuster, GwGlyph *glyph)
{
    if (gw_adjustment_is_neutral(&adjuster->adjustment))
        return gw_glyph_ref(glyph);
    /* A preview may ask for a glyph that is newer than the adjuster. */
    g_autoptr(GwGlyph) known = gw_glyph_copy_shallow(glyph);
    if (!has_components_of(adjuster, glyph))
        known->n_components = 0;
    GwGlyph *adjusted = adjust_contours(adjuster, known);
    gather_components(adjuster, known, adjusted);
    return adjusted;
}
