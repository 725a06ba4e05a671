#include "grid.h"

static GwPoint round_point(GwPoint point)
{
    return (GwPoint){rintf(point.x), rintf(point.y)};
}

void gw_outline_round(GwOutline *outline)
{
    for (guint i = 0; i < outline->len; i++) {
        GwSegment *segment = gw_outline_segment(outline, i);
        segment->controls[0] = round_point(segment->controls[0]);
        segment->controls[1] = round_point(segment->controls[1]);
        segment->end = round_point(segment->end);
    }
}

void gw_outline_fit_grid(GwOutline *outline)
{
    gw_outline_round(outline);
}
