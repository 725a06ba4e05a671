/* The buttons for a project's glyph sets, and for undo and redo. */
#pragma once

#include "desk-project.h"

#define GW_TYPE_PROJECT_TOOLS (gw_project_tools_get_type())
G_DECLARE_FINAL_TYPE(GwProjectTools, gw_project_tools, GW, PROJECT_TOOLS, GtkBox)

GtkWidget *gw_project_tools_new(GwDesk *desk);
void gw_project_tools_list_sets(GwProjectTools *self);
void gw_project_tools_name_steps(GwProjectTools *self, const GwProjectState *state);
