#pragma once

#include "canvas.h"

typedef enum {
    GW_GRIP_NONE,
    GW_GRIP_LEFT,
    GW_GRIP_RIGHT,
    GW_GRIP_BRUSH,
} GwGrip;

struct _GwCanvas {
    GtkDrawingArea parent_instance;
    GwEasel *easel;

    /* What must be in view, less the easel's shift. It changes as seldom as it can, so that the
     * glyph holds still under the designer's hand. */
    GwBox frame;
    bool has_frame;

    GwGrip hovered, held;
    GwSides sides_at_press;
    GtkGesture *drag;
    bool shows_brush;
    GwPoint brush; /* in the glyph's units */
    bool is_painting_by_key;
};

/* Maps the glyph's units to pixels, in which y points down. Only while there is a glyph. */
typedef struct {
    double scale, x, y;
} GwView;

GwView gw_canvas_get_view(GwCanvas *self);

static inline GwPoint gw_view_to_pixels(GwView view, GwPoint point)
{
    return (GwPoint) {(float) (view.x + point.x * view.scale),
                      (float) (view.y - point.y * view.scale)};
}

static inline GwPoint gw_view_to_units(GwView view, double x, double y)
{
    return (GwPoint) {(float) ((x - view.x) / view.scale), (float) ((view.y - y) / view.scale)};
}

/* The part of the glyph's plane that the canvas shows. */
GwBox gw_canvas_get_visible(GwCanvas *self);

/* Brings all of the glyph into view, unless something is held. */
void gw_canvas_refresh(GwCanvas *self);

void gw_canvas_paint(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);
void gw_canvas_init_input(GwCanvas *self, GwGlyphActions *actions);
