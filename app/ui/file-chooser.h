/* Asks for files or a folder. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    GW_CHOOSE_REFERENCES,
    GW_CHOOSE_REFERENCE_FOLDER,
    GW_CHOOSE_PROJECT,
    GW_CHOOSE_PROJECT_TARGET,
    GW_CHOOSE_FONT_TARGET,
    GW_CHOOSE_FOLDER,
    GW_CHOOSE_GLYPH,
    GW_CHOOSE_GLYPH_TARGET,
} GwChoice;

/* @files holds at least one GFile. Not called if the user backs out, or @owner has gone. */
typedef void (*GwChosenFunc)(GtkWidget *owner, const GSList *files);

/* @name is suggested for a target. */
void gw_choose_files(GtkWidget *owner, GwChoice choice, const char *name, GwChosenFunc chosen);

/* Whether a sandbox's portal gave @path. A file that is written beside it never appears. */
bool gw_path_is_from_portal(const char *path);
