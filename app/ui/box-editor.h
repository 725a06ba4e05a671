/* Shows a draft over its picture, and edits it by pointer and keyboard. Emits "changed" for the
 * selection too. */
#pragma once

#include "draft.h"

#include <adwaita.h>

#define GW_TYPE_BOX_EDITOR (gw_box_editor_get_type())
G_DECLARE_FINAL_TYPE(GwBoxEditor, gw_box_editor, GW, BOX_EDITOR, GtkBox)

/* Borrows @draft until the next call, which is also due whenever others change it. */
void gw_box_editor_show(GwBoxEditor *self, GwDraft *draft);

/* Lets the shortcuts for undoing and zooming work wherever in @window the focus is. */
void gw_box_editor_share_shortcuts(GwBoxEditor *self, GtkWindow *window);
