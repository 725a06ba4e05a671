#include "trace.h"

#include "curve-fit.h"
#include "dot.h"
#include "fillet.h"
#include "tidy.h"

/* In pixels. */
constexpr float CRUMB_SIZE = 0.2f;
constexpr float EXTREMUM_SLACK = 0.25f;

/* The width of the thinnest stroke that can bear a finish in full. */
constexpr float STURDY_STROKE = 4.5f;
constexpr float MIN_STRENGTH = 0.5f;
constexpr float MIN_GRAIN = 0.7f;

/* Pictures have noise, and so have samples; in neither is it known yet what style is meant. */
constexpr GwFinish PICTURE_FINISH = {
    .tolerance = 0.15f, .blur = 1.3f, .regularity = 0.8f, .has_brackets = true};
constexpr GwFinish SAMPLE_FINISH = {
    .tolerance = 0.2f, .blur = 1.7f, .regularity = 0.6f, .has_brackets = true};

static GwOutline *trace(const GPtrArray *contours, float grain, const GwFinish *finish)
{
    g_autoptr(GwPath) path = gw_path_new();
    for (guint i = 0; i < contours->len; i++) {
        g_autoptr(GwRing) ring = gw_ring_new(contours->pdata[i], 1 / grain);
        GwLoop *loop = gw_path_add_loop(path);
        if (!gw_fit_dot(loop, ring, finish)) {
            g_autoptr(GArray) knots = gw_find_knots(ring, finish);
            gw_fit_curves(loop, ring, knots, finish);
        }
        if (finish->radii[GW_CONVEX] > 0 || finish->radii[GW_CONCAVE] > 0)
            gw_loop_round_corners(loop, finish->radii);
    }
    gw_path_remove_crumbs(path, CRUMB_SIZE);
    gw_path_add_extrema(path, EXTREMUM_SLACK);
    gw_path_merge_curves(path, finish->tolerance / 2);
    gw_path_transform(path, (GwPoint){grain, grain}, 0);
    return gw_path_to_outline(path);
}

GwOutline *gw_trace_contours(const GPtrArray *contours, float grain)
{
    return trace(contours, grain, &PICTURE_FINISH);
}

static GwOutline *trace_gently(const GPtrArray *contours, GwFinish finish, float strength)
{
    GwFinish least = GW_FAITHFUL_FINISH;
    finish.tolerance = least.tolerance + (finish.tolerance - least.tolerance) * strength;
    finish.blur = least.blur + (finish.blur - least.blur) * strength;
    return trace(contours, 1, &finish);
}

static guint count_drawn_contours(const GwOutline *outline, const GwRaster *field)
{
    g_autoptr(GwRaster) drawn =
        gw_raster_new_from_outline(outline, (GwPlacement){1}, field->width, field->height);
    g_autoptr(GPtrArray) contours = gw_raster_find_contours(drawn, 0);
    return contours->len;
}

/* Smooths as much as the strokes can bear, and less where that would join or part them. */
static GwOutline *trace_faithfully(const GPtrArray *contours, const GwRaster *field,
                                   const GwFinish *finish)
{
    float strength = CLAMP(gw_contours_stroke_width(contours) / STURDY_STROKE, MIN_STRENGTH, 1);
    g_autoptr(GwOutline) smooth = trace_gently(contours, *finish, strength);
    if (count_drawn_contours(smooth, field) == contours->len)
        return g_steal_pointer(&smooth);
    g_autoptr(GwOutline) gentler = trace_gently(contours, *finish, strength / 2);
    if (count_drawn_contours(gentler, field) == contours->len)
        return g_steal_pointer(&gentler);
    return trace(contours, MIN_GRAIN, &GW_FAITHFUL_FINISH);
}

GwOutline *gw_trace_field(const GwRaster *field, const GwRaster *skeleton, GwMending mending,
                          const GwFinish *finish)
{
    g_autoptr(GPtrArray) contours = gw_mend_contours(field, skeleton, mending);
    return trace_faithfully(contours, field, finish);
}

GwOutline *gw_trace_sample(const GwRaster *field, const GwRaster *skeleton)
{
    return gw_trace_field(field, skeleton, GW_MEND_SAMPLE, &SAMPLE_FINISH);
}
