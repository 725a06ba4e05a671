/* Rubs out the ruled lines and form boxes of a page, but not the strokes that cross them. */
#pragma once

#include "page.h"

/* A page seen as it is, or with x and y swapped, so that its lines are all level. */
typedef struct {
    GwPage *page;
    bool is_swapped;
} GwAxis;

/* Where ink is unbroken across a level line: from @low up to, but not including, @high. */
typedef struct {
    int low, high;
} GwSpan;

typedef struct {
    int first, last;      /* columns */
    const float *centres; /* its height in each column of the axis */
    float thickness;
    float strength; /* anything much stronger is a stroke that lies along it */
} GwRule;

/* The ink of column @x around height @y, looking no further than @reach. Empty on paper. */
GwSpan gw_axis_span(GwAxis axis, int x, int y, int reach);

/* A stroke that ends on the rule keeps that part of it if @spares_ends. */
void gw_axis_erase(GwAxis axis, GwRule rule, bool spares_ends);

/* Erases the thin lines that are @min_length long or more, and the upright lines that go with
 * them. Returns whether there were any. The page must then be parted again. */
bool gw_erase_rules(GwPage *page, float min_length);

/* The same for the boxes of a form, if it is one. Returns a new array of their GwBox. */
GArray *gw_erase_boxes(GwPage *page);
