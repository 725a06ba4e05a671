#include "outline.h"

constexpr int BOUNDS_STEPS = 16;

GwOutline *gw_outline_new()
{
    return g_array_new(false, false, sizeof(GwSegment));
}

void gw_outline_add(GwOutline *outline, GwSegment segment)
{
    g_array_append_val(outline, segment);
}

static GwPoint transform(GwPoint point, const cairo_matrix_t *matrix)
{
    return (GwPoint){(float) (matrix->xx * point.x + matrix->xy * point.y + matrix->x0),
                     (float) (matrix->yx * point.x + matrix->yy * point.y + matrix->y0)};
}

void gw_outline_transform(GwOutline *outline, const cairo_matrix_t *matrix)
{
    for (guint i = 0; i < outline->len; i++) {
        GwSegment *segment = gw_outline_segment(outline, i);
        for (int control = 0; control < (int) segment->verb - 1; control++)
            segment->controls[control] = transform(segment->controls[control], matrix);
        segment->end = transform(segment->end, matrix);
    }
}

void gw_outline_place(GwOutline *outline, GwPlacement placement)
{
    gw_outline_transform(outline, &(cairo_matrix_t){placement.scale, 0, 0, placement.scale,
                                                    placement.offset.x, placement.offset.y});
}

GwPlacement gw_placement_invert(GwPlacement placement)
{
    float scale = 1 / placement.scale;
    return (GwPlacement){scale, gw_point_scale(placement.offset, -scale)};
}

void gw_outline_reverse(GwOutline *outline)
{
    g_autoptr(GwOutline) source = g_array_copy(outline);
    g_array_set_size(outline, 0);
    for (guint first = 0, last = 0; first < source->len; first = last + 1) {
        for (last = first; last + 1 < source->len; last++)
            if (gw_outline_segment(source, last + 1)->verb == GW_MOVE)
                break;
        gw_outline_add(outline, *gw_outline_segment(source, first));
        for (guint i = last; i > first; i--) {
            const GwSegment *forward = gw_outline_segment(source, i);
            GwSegment backward = *forward;
            backward.end = forward[-1].end;
            if (forward->verb == GW_CUBIC) {
                backward.controls[0] = forward->controls[1];
                backward.controls[1] = forward->controls[0];
            }
            gw_outline_add(outline, backward);
        }
    }
}

void gw_outline_get_cubic(const GwOutline *outline, guint index, GwPoint curve[4])
{
    const GwSegment *segment = gw_outline_segment(outline, index);
    curve[0] = segment[-1].end;
    curve[3] = segment->end;
    if (segment->verb == GW_CUBIC) {
        curve[1] = segment->controls[0];
        curve[2] = segment->controls[1];
        return;
    }
    GwPoint control =
        segment->verb == GW_QUAD ? segment->controls[0] : gw_point_mix(curve[0], curve[3], 0.5f);
    curve[1] = gw_point_mix(curve[0], control, 2.0f / 3);
    curve[2] = gw_point_mix(curve[3], control, 2.0f / 3);
}

GwBox gw_outline_bounds(const GwOutline *outline)
{
    GwBox box = GW_EMPTY_BOX;
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        gw_box_include(&box, segment->end);
        if (segment->verb < GW_QUAD)
            continue;
        GwPoint curve[4];
        gw_outline_get_cubic(outline, i, curve);
        for (int step = 1; step < BOUNDS_STEPS; step++)
            gw_box_include(&box, gw_cubic_at(curve, (float) step / BOUNDS_STEPS));
    }
    return box;
}

void gw_outline_draw(const GwOutline *outline, cairo_t *cr)
{
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        if (segment->verb == GW_MOVE) {
            cairo_move_to(cr, segment->end.x, segment->end.y);
        } else if (segment->verb == GW_LINE) {
            cairo_line_to(cr, segment->end.x, segment->end.y);
        } else {
            GwPoint c[4];
            gw_outline_get_cubic(outline, i, c);
            cairo_curve_to(cr, c[1].x, c[1].y, c[2].x, c[2].y, c[3].x, c[3].y);
        }
    }
}

GwBox gw_outline_bounds_of_points(const GwOutline *outline)
{
    GwBox box = GW_EMPTY_BOX;
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        for (int control = 0; control < (int) segment->verb - 1; control++)
            gw_box_include(&box, segment->controls[control]);
        gw_box_include(&box, segment->end);
    }
    return box;
}
