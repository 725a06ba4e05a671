/* Vector pictures, which a library draws through Cairo. One thread may use one at a time. */
#pragma once

#include "image.h"

#include <cairo.h>

typedef struct {
    double width, height;
    /* Draws @region to fill a clear surface of @width by @height. */
    bool (*draw)(gpointer data, cairo_t *cr, cairo_rectangle_t region, int width, int height,
                 GError **error);
    gpointer data;
    GDestroyNotify free_data;
    double scan_scale;  /* pixels to the unit if it only wraps a scan, or else zero */
    const char *caveat; /* how it may differ from what its author saw, or nullptr */
} GwDrawing;

/* The caller clears @drawing, even if these fail. */
typedef bool GwOpenFunc(GBytes *bytes, GwDrawing *drawing, GError **error);
GwOpenFunc gw_open_svg, gw_open_pdf;

void gw_drawing_clear(GwDrawing *drawing);

/* Fills @image, which is clear, with @region. */
bool gw_drawing_render(const GwDrawing *drawing, cairo_rectangle_t region, GwImage *image,
                       GError **error);

/* Finds what stands out from the background, with a margin. It has no width if nothing does. */
bool gw_drawing_find_content(const GwDrawing *drawing, cairo_rectangle_t *content, GError **error);

/* The part of @a that lies in @b, with no size if there is none. */
cairo_rectangle_t gw_rectangle_intersect(cairo_rectangle_t a, cairo_rectangle_t b);

/* Makes @region fill a surface of @width by @height. */
void gw_look_at(cairo_t *cr, cairo_rectangle_t region, int width, int height);
