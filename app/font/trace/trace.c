#include "trace.h"

#include "curve-fit.h"
#include "dot.h"
#include "field.h"
#include "fillet.h"
#include "tidy.h"

/* In square pixels. A speck is dropped only if the skeleton has no piece for it to be. */
constexpr float DUST_AREA = 0.6f;
constexpr float SPECK_AREA = 7.0f;

/* Of the largest piece. The parts of a stencilled letter are larger than this. */
constexpr float SAMPLE_SPECK_SHARE = 0.05f;

/* In pixels. Thinner strokes fall between the samples, and crumble to dust. */
constexpr float MIN_STROKE = 0.8f;
constexpr float LIFT_STEP = 0.1f;
constexpr float MAX_LIFT = 2.0f;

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

typedef struct {
    int pieces, holes;
    float speck_share; /* of the largest piece: a further piece that is smaller is a speck too */
} Topology;

/* The holes of a piece are smaller than it is, so they come after it. */
static void drop_with_holes(GPtrArray *contours, guint index)
{
    const GArray *piece = contours->pdata[index];
    GwBox box = GW_EMPTY_BOX;
    for (guint i = 0; i < piece->len; i++)
        gw_box_include(&box, g_array_index(piece, GwPoint, i));
    for (guint i = contours->len - 1; i > index; i--) {
        GwPoint at = g_array_index((GArray *) contours->pdata[i], GwPoint, 0);
        if (at.x > box.left && at.x < box.right && at.y > box.bottom && at.y < box.top)
            g_ptr_array_remove_index(contours, i);
    }
    g_ptr_array_remove_index(contours, index);
}

/* Drops dust, and specks beyond those that @expected has room for. Counts the rest. */
static Topology sweep(GPtrArray *contours, Topology expected)
{
    Topology found = {};
    gw_contours_sort_by_size(contours);
    for (guint i = 0; i < contours->len;) {
        float area = gw_contour_area(contours->pdata[i]);
        int *count = area > 0 ? &found.pieces : &found.holes;
        bool is_extra = *count >= (area > 0 ? expected.pieces : expected.holes);
        if (fabsf(area) < (is_extra ? SPECK_AREA : DUST_AREA)) {
            g_ptr_array_remove_index(contours, i);
        } else if (is_extra && area > 0 &&
                   area < expected.speck_share * gw_contour_area(contours->pdata[0])) {
            drop_with_holes(contours, i);
        } else {
            (*count)++;
            i++;
        }
    }
    return found;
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

static GPtrArray *thickened(const GwRaster *field, float pixels, Topology expected, bool *is_mended)
{
    GPtrArray *contours = gw_raster_find_contours(field, -pixels / GW_FIELD_REACH);
    Topology found = sweep(contours, expected);
    *is_mended = found.pieces == expected.pieces && found.holes == expected.holes;
    return contours;
}

static GwOutline *trace_mending(const GwRaster *field, const GwRaster *skeleton,
                                const GwFinish *finish, float speck_share)
{
    /* In pixels; thickening comes first, as hairlines break more often than gaps close. */
    static const float offsets[] = {0.15f, -0.15f, 0.3f, -0.3f, 0.5f};
    g_autoptr(GPtrArray) plain = gw_raster_find_contours(skeleton, 0);
    Topology expected = sweep(plain, (Topology){G_MAXINT, G_MAXINT});
    expected.speck_share = speck_share;

    bool is_mended = false;
    float lift = 0;
    g_autoptr(GPtrArray) visible = thickened(field, lift, expected, &is_mended);
    while (gw_contours_stroke_width(visible) < MIN_STROKE && lift < MAX_LIFT) {
        lift += LIFT_STEP;
        g_ptr_array_unref(visible);
        visible = thickened(field, lift, expected, &is_mended);
    }
    bool needs_mending = !is_mended;
    for (gsize i = 0; i < G_N_ELEMENTS(offsets) && needs_mending; i++) {
        g_autoptr(GPtrArray) contours = thickened(field, lift + offsets[i], expected, &is_mended);
        if (is_mended && gw_contours_stroke_width(contours) >= MIN_STROKE)
            return trace_faithfully(contours, field, finish);
    }
    return trace_faithfully(visible, field, finish);
}

GwOutline *gw_trace_field(const GwRaster *field, const GwRaster *skeleton, const GwFinish *finish)
{
    return trace_mending(field, skeleton, finish, 0);
}

GwOutline *gw_trace_sample(const GwRaster *field, const GwRaster *skeleton)
{
    return trace_mending(field, skeleton, &SAMPLE_FINISH, SAMPLE_SPECK_SHARE);
}
