/* A canvas with its tools. */
#pragma once

#include "easel.h"
#include "glyph-actions.h"

#define GW_TYPE_EDITOR (gw_editor_get_type())
G_DECLARE_FINAL_TYPE(GwEditor, gw_editor, GW, EDITOR, GtkBox)

/* Called once. */
void gw_editor_attach(GwEditor *self, GwEasel *easel, GwGlyphActions *actions);

/* Puts @widget at the end of the toolbar. */
void gw_editor_add_tool(GwEditor *self, GtkWidget *widget);
