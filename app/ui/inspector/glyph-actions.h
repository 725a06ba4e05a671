/* The actions on some glyphs, for a widget's buttons, menus and keys. They follow the desk.
 *
 *   glyph.regenerate, glyph.accept, glyph.revert
 *   glyph.lock, glyph.reference                      with a boolean state
 *   glyph.copy, glyph.paste, glyph.save, glyph.replace   for a single glyph */
#pragma once

#include "desk.h"

#define GW_TYPE_GLYPH_ACTIONS (gw_glyph_actions_get_type())
G_DECLARE_FINAL_TYPE(GwGlyphActions, gw_glyph_actions, GW, GLYPH_ACTIONS, GObject)

/* Inserts the group "glyph" in @owner, which must not let it outlive itself. */
GwGlyphActions *gw_glyph_actions_new(GwDesk *desk, GtkWidget *owner);

void gw_glyph_actions_set_characters(GwGlyphActions *self, const gunichar *characters, guint count);

/* Borrowed. */
GMenuModel *gw_glyph_actions_get_menu(GwGlyphActions *self);

/* They work while the focus is in @widget, which is the owner or lies inside it. */
void gw_glyph_actions_add_shortcuts(GwGlyphActions *self, GtkWidget *widget);

/* New controllers. The first drags the glyphs out as SVG files; the second replaces a single glyph
 * with what is dropped. */
GtkDragSource *gw_glyph_actions_new_drag_source(GwGlyphActions *self);
GtkDropTargetAsync *gw_glyph_actions_new_drop_target(GwGlyphActions *self);
