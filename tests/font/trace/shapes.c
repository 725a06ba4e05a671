#include "shapes.h"

#include "cubic.h"
#include "faults.h"
#include "field.h"
#include "grid.h"
#include "quadratic.h"
#include "trace.h"

constexpr int OVERLAP_SIDE = 400;

GwOutline *retrace(const GwGlyph *glyph, const GwFinish *finish)
{
    g_autoptr(GwRaster) field = gw_field_new(glyph, 1);
    GwOutline *outline = gw_trace_field(field, field, GW_MEND_LETTER, finish);
    gw_outline_place(outline, gw_placement_invert(gw_field_placement(glyph, 1)));
    gw_outline_fit_grid(outline);
    return outline;
}

guint count_verbs(const GwOutline *outline, GwVerb verb)
{
    guint count = 0;
    for (guint i = 0; i < outline->len; i++)
        count += gw_outline_segment(outline, i)->verb == verb;
    return count;
}

guint count_truetype_points(const GwOutline *outline)
{
    g_autoptr(GwOutline) quadratic = gw_outline_to_quadratic(outline);
    guint count = count_verbs(quadratic, GW_LINE) + 2 * count_verbs(quadratic, GW_QUAD);
    for (guint i = 1; i < quadratic->len; i++) {
        const GwSegment *next = gw_outline_segment(quadratic, i), *segment = next - 1;
        GwPoint midway = gw_point_mix(segment->controls[0], next->controls[0], 0.5f);
        count -= segment->verb == GW_QUAD && next->verb == GW_QUAD &&
                 gw_point_distance(midway, segment->end) == 0;
    }
    return count;
}

double overlap(const GwOutline *a, const GwOutline *b)
{
    GwBox box = gw_outline_bounds(b);
    float scale = 0.9f * OVERLAP_SIDE / gw_box_longer_side(box);
    GwPoint middle = {OVERLAP_SIDE / 2.0f, OVERLAP_SIDE / 2.0f};
    GwPlacement frame = {scale, gw_point_step(middle, gw_box_centre(box), -scale)};
    g_autoptr(GwRaster) first = gw_raster_new_from_outline(a, frame, OVERLAP_SIDE, OVERLAP_SIDE);
    g_autoptr(GwRaster) second = gw_raster_new_from_outline(b, frame, OVERLAP_SIDE, OVERLAP_SIDE);
    double both = 0, either = 0;
    for (int i = 0; i < OVERLAP_SIDE * OVERLAP_SIDE; i++) {
        both += MIN(first->values[i], second->values[i]) + 0.5;
        either += MAX(first->values[i], second->values[i]) + 0.5;
    }
    return both / either;
}

static void assert_form_is_sound(const GwOutline *outline)
{
    GwPoint where;
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        for (int c = 0; c < (int) segment->verb - 1; c++)
            g_assert_cmpfloat(
                gw_point_distance(segment->controls[c], gw_point_round(segment->controls[c])), ==,
                0);
        if (segment->verb < GW_QUAD)
            continue;
        GwCubic curve;
        float times[GW_MAX_EXTREMA];
        gw_outline_get_cubic(outline, i, curve.p);
        g_assert_cmpint(gw_cubic_find_extrema(&curve, times), ==, 0);
    }
    g_assert_cmpuint(gw_outline_count_clashes(outline, &where), ==, 0);
    g_assert_cmpint(gw_outline_find_misdirected(outline), ==, -1);
}

void assert_sound(const GwOutline *outline)
{
    g_autoptr(GwOutline) quadratic = gw_outline_to_quadratic(outline);
    assert_form_is_sound(outline);
    assert_form_is_sound(quadratic);
}
