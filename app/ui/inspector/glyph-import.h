/* An SVG or a picture on its way in, to replace one glyph and nothing else. Whatever cannot be
 * used is explained. */
#pragma once

#include "desk.h"
#include "file-chooser.h"

/* @owner is a widget in a window. */
void gw_replace_glyph_from_drop(GwDesk *desk, GtkWidget *owner, gunichar character, GdkDrop *drop);
void gw_replace_glyph_from_clipboard(GwDesk *desk, GtkWidget *owner, gunichar character);
void gw_replace_glyph_from_chooser(GwDesk *desk, GtkWidget *owner, gunichar character);

/* If every one of @files once left as a glyph that the set on show has, each replaces that glyph.
 * If not, @otherwise gets them, now or later. */
void gw_take_back_glyphs(GwDesk *desk, GtkWidget *owner, const GSList *files,
                         GwChosenFunc otherwise);
