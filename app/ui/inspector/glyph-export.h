/* Glyphs on their way out as SVG, to be edited elsewhere. They go without the font's sliders. */
#pragma once

#include "desk.h"

/* Files for those of @characters, an array of gunichar, that are drawn. nullptr if there are none,
 * or if they cannot be written, which the designer is told. */
GdkContentProvider *gw_offer_glyph_files(GwDesk *desk, const GArray *characters);

/* A picture of @glyph in the colour of @widget's text, to hang on the pointer. */
GdkPaintable *gw_glyph_icon_new(GtkWidget *widget, const GwGlyph *glyph, int size);

/* Each takes a @character that is drawn. */
void gw_copy_glyph(GwDesk *desk, GtkWidget *owner, gunichar character);
void gw_save_glyph(GwDesk *desk, GtkWidget *owner, gunichar character);
