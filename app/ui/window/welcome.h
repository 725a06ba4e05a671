/* The first screen. Its buttons and rows activate the window's actions. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_WELCOME (gw_welcome_get_type())
G_DECLARE_FINAL_TYPE(GwWelcome, gw_welcome, GW, WELCOME, AdwBin)

AdwBin *gw_welcome_get_keyword_slot(GwWelcome *self);
void gw_welcome_set_narrow(GwWelcome *self, bool is_narrow);

/* Both hold GwRecent. */
void gw_welcome_show_projects(GwWelcome *self, const GPtrArray *abandoned, const GPtrArray *recent);
