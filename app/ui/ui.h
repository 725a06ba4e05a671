#pragma once

/* Starts GTK and libadwaita and loads the style sheets, for the application or a test. */
void gw_ui_init();
