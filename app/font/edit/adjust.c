#include "adjust.h"

struct GwAdjuster {
    GwAdjustment adjustment;
};

gboolean gw_adjustment_is_neutral(const GwAdjustment *adjustment)
{
    return adjustment->weight == 0 && adjustment->width == 0 && adjustment->slant == 0 &&
           adjustment->tracking == 0;
}

static gboolean is_within(const GwAdjustment *low, const GwAdjustment *high)
{
    return low->weight <= high->weight && low->width <= high->width && low->slant <= high->slant &&
           low->tracking <= high->tracking;
}

gboolean gw_adjustment_is_in_range(const GwAdjustment *adjustment)
{
    return is_within(&GW_MIN_ADJUSTMENT, adjustment) && is_within(adjustment, &GW_MAX_ADJUSTMENT);
}

GwAdjuster *gw_adjuster_new(GPtrArray *glyphs, const GwAdjustment *adjustment)
{
    return g_memdup2(adjustment, sizeof *adjustment);
}

void gw_adjuster_free(GwAdjuster *adjuster)
{
    g_free(adjuster);
}

GwGlyph *gw_adjuster_apply(const GwAdjuster *adjuster, GwGlyph *glyph)
{
    const GwAdjustment *by = &adjuster->adjustment;
    if (gw_adjustment_is_neutral(by))
        return gw_glyph_ref(glyph);
    GwGlyph *copy = gw_glyph_copy(glyph);
    gw_outline_transform(
        copy->outline,
        &(cairo_matrix_t){.xx = 1 + by->width / 100, .xy = tan(by->slant * G_PI / 180), .yy = 1});
    copy->advance = copy->advance * (1 + by->width / 100) + by->tracking;
    return copy;
}
