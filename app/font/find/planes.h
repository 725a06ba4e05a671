/* Filters on rasters of ink strength, and ranks among weighted measurements. */
#pragma once

#include "raster.h"

/* @y counts from the bottom. */
static inline float *gw_raster_row(const GwRaster *raster, int y)
{
    return &raster->values[(gsize) (raster->height - 1 - y) * raster->width];
}

/* New rasters of the greatest, and of the mean, value within @radius of each sample. */
GwRaster *gw_raster_spread(const GwRaster *raster, int radius);
GwRaster *gw_raster_blur(const GwRaster *raster, int radius);

GArray *gw_votes_new();
void gw_votes_add(GArray *votes, float value, float weight);

/* The value that @share of the weight lies below, or @otherwise if there are no votes. Frees
 * @votes. */
float gw_votes_take(GArray *votes, float share, float otherwise);

static inline int gw_compare_floats(float a, float b)
{
    return (a > b) - (a < b);
}

/* By their bottom left corners. */
static inline int gw_compare_boxes(GwBox a, GwBox b)
{
    return a.left != b.left ? gw_compare_floats(a.left, b.left)
                            : gw_compare_floats(a.bottom, b.bottom);
}

static inline GwBox gw_box_union(GwBox a, GwBox b)
{
    return (GwBox) {MIN(a.left, b.left), MIN(a.bottom, b.bottom), MAX(a.right, b.right),
                    MAX(a.top, b.top)};
}

static inline GwBox gw_box_grow(GwBox box, float margin)
{
    return (GwBox) {box.left - margin, box.bottom - margin, box.right + margin, box.top + margin};
}

static inline GwBox gw_box_scale(GwBox box, float factor)
{
    return (GwBox) {box.left * factor, box.bottom * factor, box.right * factor, box.top * factor};
}

static inline bool gw_box_holds(GwBox box, GwPoint point)
{
    return gw_boxes_meet(box, gw_box_between(point, point), 0);
}

/* The space between two boxes along each axis; negative by as much as they overlap. */
static inline GwPoint gw_boxes_gap(GwBox a, GwBox b)
{
    return (GwPoint) {MAX(a.left, b.left) - MIN(a.right, b.right),
                      MAX(a.bottom, b.bottom) - MIN(a.top, b.top)};
}

static inline float gw_boxes_distance(GwBox a, GwBox b)
{
    GwPoint gap = gw_boxes_gap(a, b);
    return gw_point_length((GwPoint) {MAX(gap.x, 0), MAX(gap.y, 0)});
}

/* Union-find: the first member of the set that @member is in. */
static inline guint gw_set_find(guint *parents, guint member)
{
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}
