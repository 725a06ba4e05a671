/* Shows a glyph set: a line of proof above a grid of all its characters. Activating a
 * generated glyph activates win.vary with its character. */
#pragma once

#include "glyph-set.h"

#include <gtk/gtk.h>

#define GW_TYPE_SHEET (gw_sheet_get_type())
G_DECLARE_FINAL_TYPE(GwSheet, gw_sheet, GW, SHEET, GtkBox)

/* Characters that @set asks for and lacks get empty cells. */
void gw_sheet_show_set(GwSheet *self, const GwGlyphSet *set);
void gw_sheet_add_glyphs(GwSheet *self, const GPtrArray *glyphs);

/* NULL until it is drawn. */
GwGlyph *gw_sheet_get_glyph(GwSheet *self, gunichar character);

/* Shares the text of the proof with other entries. */
void gw_sheet_set_buffer(GwSheet *self, GtkEntryBuffer *buffer);
