#include "mend.h"

#include "field.h"
#include "junctions.h"

#include <stdlib.h>

/* In square pixels. A speck is dropped only if the skeleton has no piece for it to be. */
constexpr float DUST_AREA = 0.6f;
constexpr float SPECK_AREA = 7.0f;

/* Of the largest piece. The parts of a stencilled letter are larger than this. */
constexpr float SAMPLE_SPECK_SHARE = 0.05f;

/* In pixels. Thinner strokes fall between the samples, and crumble to dust. */
constexpr float MIN_STROKE = 0.8f;
constexpr float LIFT_STEP = 0.1f;
constexpr float MAX_LIFT = 2.0f;

/* Bounds the time that a texture can take. */
constexpr guint MAX_JUNCTIONS = 24;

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

/* Counts the pieces and holes that are too many or too few in @faults. */
static GPtrArray *thickened(const GwRaster *field, float pixels, Topology expected, int *faults)
{
    GPtrArray *contours = gw_raster_find_contours(field, -pixels / GW_FIELD_REACH);
    Topology found = sweep(contours, expected);
    *faults = abs(found.pieces - expected.pieces) + abs(found.holes - expected.holes);
    return contours;
}

static int count_faults(const GwRaster *field, Topology expected)
{
    int faults = 0;
    g_ptr_array_unref(thickened(field, 0, expected, &faults));
    return faults;
}

/* Reverses each doubtful junction that brings the field nearer to what is expected. */
static GwRaster *settle_junctions(const GwRaster *field, Topology expected, int faults)
{
    GwRaster *settled = gw_raster_copy(field);
    g_autoptr(GArray) junctions = gw_find_junctions(field);
    for (guint i = 0; i < MIN(junctions->len, MAX_JUNCTIONS) && faults > 0; i++) {
        GwJunction junction = g_array_index(junctions, GwJunction, i);
        gw_reverse_junction(settled, junction, 1);
        int left = count_faults(settled, expected);
        if (left >= faults)
            gw_reverse_junction(settled, junction, -1);
        faults = MIN(faults, left);
    }
    return settled;
}

static GPtrArray *move_edge(const GwRaster *field, Topology expected)
{
    /* In pixels; thickening comes first, as hairlines break more often than gaps close. */
    static const float offsets[] = {0.15f, -0.15f, 0.3f, -0.3f, 0.5f};
    float lift = 0;
    int faults = 0;
    g_autoptr(GPtrArray) visible = thickened(field, lift, expected, &faults);
    while (gw_contours_stroke_width(visible) < MIN_STROKE && lift < MAX_LIFT) {
        lift += LIFT_STEP;
        g_ptr_array_unref(visible);
        visible = thickened(field, lift, expected, &faults);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(offsets) && faults > 0; i++) {
        int left = 0;
        g_autoptr(GPtrArray) contours = thickened(field, lift + offsets[i], expected, &left);
        if (left == 0 && gw_contours_stroke_width(contours) >= MIN_STROKE)
            return g_steal_pointer(&contours);
    }
    return g_steal_pointer(&visible);
}

GPtrArray *gw_mend_contours(const GwRaster *field, const GwRaster *skeleton, GwMending mending)
{
    g_autoptr(GPtrArray) plain = gw_raster_find_contours(skeleton, 0);
    Topology expected = sweep(plain, (Topology){G_MAXINT, G_MAXINT});
    expected.speck_share = mending == GW_MEND_SAMPLE ? SAMPLE_SPECK_SHARE : 0;
    int faults = mending == GW_MEND_DENSE ? count_faults(field, expected) : 0;
    g_autoptr(GwRaster) settled = faults > 0 ? settle_junctions(field, expected, faults) : nullptr;
    return move_edge(settled != nullptr ? settled : field, expected);
}
