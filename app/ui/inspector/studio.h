/* A window with a large canvas. It is not modal, and follows the selection. */
#pragma once

#include "easel.h"

#include <adwaita.h>

#define GW_TYPE_STUDIO (gw_studio_get_type())
G_DECLARE_FINAL_TYPE(GwStudio, gw_studio, GW, STUDIO, AdwWindow)

/* Its undo and redo are the actions win.undo and win.redo of @parent. */
GtkWindow *gw_studio_new(GtkWindow *parent, GwEasel *easel);
