#pragma once

#include "desk-project.h"

#include <adwaita.h>

#define GW_TYPE_WINDOW (gw_window_get_type())
G_DECLARE_FINAL_TYPE(GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

/* Opens with a new, untitled project. */
GwWindow *gw_window_new(GtkApplication *application);

GwDesk *gw_window_get_desk(GwWindow *self);

/* Opens a project among @files, a list of GFile, or else adds them as references. */
void gw_window_take_files(GwWindow *self, const GSList *files);

/* Closes it without a question. Unless it @discards unsaved work, that is kept for recovery. */
void gw_window_finish(GwWindow *self, bool discards);
