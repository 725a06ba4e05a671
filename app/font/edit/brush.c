/* The stroke is drawn in pixels and traced, which gives it a few smooth curves however many points
 * the hand passed through. Only then does it meet the outline. */
#include "brush.h"

#include "trace.h"
#include "unite.h"

constexpr float RADIUS_PIXELS = 14.0f;
constexpr float MAX_PIXELS = 1500.0f;
constexpr float MARGIN_PIXELS = 4.0f;
constexpr float MIN_RADIUS = 1.0f;
constexpr float GRAIN = 1.5f;

/* The length of the handles of a quarter circle of radius 1. */
constexpr float KAPPA = 0.5523f;

static void add_quarter(GwOutline *outline, GwPoint centre, GwPoint from, GwPoint to)
{
    gw_outline_add(outline, (GwSegment){GW_CUBIC,
                                        {gw_point_add(centre, gw_point_step(from, to, KAPPA)),
                                         gw_point_add(centre, gw_point_step(to, from, KAPPA))},
                                        gw_point_add(centre, to)});
}

static void add_capsule(GwOutline *outline, GwPoint start, GwPoint end, float radius)
{
    GwPoint heading = gw_point_direction(start, end);
    GwPoint ahead = gw_point_scale(gw_point_is_zero(heading) ? (GwPoint){1, 0} : heading, radius);
    GwPoint right = gw_point_outward(ahead);
    GwPoint behind = gw_point_scale(ahead, -1), left = gw_point_scale(right, -1);
    gw_outline_add(outline, (GwSegment){GW_MOVE, .end = gw_point_add(start, right)});
    gw_outline_add(outline, (GwSegment){GW_LINE, .end = gw_point_add(end, right)});
    add_quarter(outline, end, right, ahead);
    add_quarter(outline, end, ahead, left);
    gw_outline_add(outline, (GwSegment){GW_LINE, .end = gw_point_add(start, left)});
    add_quarter(outline, start, left, behind);
    add_quarter(outline, start, behind, right);
}

static GwOutline *trace_stroke(const GwBrushStroke *stroke)
{
    float radius = MAX(stroke->radius, MIN_RADIUS);
    g_autoptr(GwOutline) capsules = gw_outline_new();
    for (guint i = 0; i < stroke->n_points; i++)
        add_capsule(capsules, stroke->points[i > 0 ? i - 1 : 0], stroke->points[i], radius);

    GwBox box = gw_outline_bounds(capsules);
    float scale = MIN(RADIUS_PIXELS / radius, MAX_PIXELS / gw_box_longer_side(box));
    GwPlacement to_pixels = {
        scale, {MARGIN_PIXELS - box.left * scale, MARGIN_PIXELS - box.bottom * scale}};
    g_autoptr(GwRaster) raster = gw_raster_new_from_outline(
        capsules, to_pixels, (int) (gw_box_width(box) * scale + 2 * MARGIN_PIXELS),
        (int) (gw_box_height(box) * scale + 2 * MARGIN_PIXELS));
    g_autoptr(GPtrArray) contours = gw_raster_find_contours(raster, 0);
    g_autoptr(GwOutline) traced = gw_trace_contours(contours, GRAIN);
    gw_outline_place(traced, gw_placement_invert(to_pixels));
    return gw_outline_unite(traced);
}

GwOutline *gw_outline_brush(const GwOutline *outline, const GwBrushStroke *stroke)
{
    g_autoptr(GwOutline) both = gw_outline_unite(outline), ink = trace_stroke(stroke);
    if (stroke->erases)
        gw_outline_reverse(ink);
    g_array_append_vals(both, ink->data, ink->len);
    return gw_outline_unite_positive(both);
}
