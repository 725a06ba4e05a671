/* Closed Bézier contours, filled by non-zero winding, with outer contours anticlockwise. */
#pragma once

#include "geometry.h"

#include <cairo.h>
#include <glib.h>

/* The value of a verb is its number of control points plus one, and zero for a move. */
typedef enum {
    GW_MOVE,
    GW_LINE,
    GW_QUAD,
    GW_CUBIC,
} GwVerb;

typedef struct {
    GwVerb verb;
    GwPoint controls[2];
    GwPoint end;
} GwSegment;

/* An array of GwSegment. A contour opens with a move and its last segment ends there again. */
typedef GArray GwOutline;

/* Maps a point p to p * scale + offset. */
typedef struct {
    float scale;
    GwPoint offset;
} GwPlacement;

GwOutline *gw_outline_new();
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwOutline, g_array_unref)

static inline GwSegment *gw_outline_segment(const GwOutline *outline, guint index)
{
    return &g_array_index(outline, GwSegment, index);
}

void gw_outline_add(GwOutline *outline, GwSegment segment);
void gw_outline_place(GwOutline *outline, GwPlacement placement);
void gw_outline_transform(GwOutline *outline, const cairo_matrix_t *matrix);
void gw_outline_reverse(GwOutline *outline);

/* Segment @index, which must not be a move, as the cubic curve that draws the same. */
void gw_outline_get_cubic(const GwOutline *outline, guint index, GwPoint curve[4]);

/* The box of the curves themselves, not of their control points. */
GwBox gw_outline_bounds(const GwOutline *outline);

/* The box of all points, those off the curve too, which is how font files measure a glyph. */
GwBox gw_outline_bounds_of_points(const GwOutline *outline);

/* Appends the contours to the current path of @cr. */
void gw_outline_draw(const GwOutline *outline, cairo_t *cr);

GwPlacement gw_placement_invert(GwPlacement placement);
