/* Sets text from the bytes of a font file, as another program would. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct GwTypesetter GwTypesetter;

/* @file is a font that we wrote. @cr must outlive the typesetter. */
GwTypesetter *gw_typesetter_new(cairo_t *cr, GBytes *file);
void gw_typesetter_free(GwTypesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTypesetter, gw_typesetter_free)

/* The width of @text, in ems. */
double gw_typesetter_measure(GwTypesetter *typesetter, const char *text);

/* Where a line goes: its left end on the baseline, its greatest width, and the size of its em. */
typedef struct {
    double x, y, width, size;
} GwTextLine;

/* Sets as many words of @text as fit, and returns the rest. */
const char *gw_typesetter_set_line(GwTypesetter *typesetter, const char *text, GwTextLine line);

void gw_typesetter_set_glyph(GwTypesetter *typesetter, guint id, GwTextLine place);
