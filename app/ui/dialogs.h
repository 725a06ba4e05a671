/* The stock dialogs, in one place, as GTK and libadwaita replace these classes after our floor. */
#pragma once

#include <adwaita.h>

typedef enum {
    GW_CHOOSE_REFERENCES,
    GW_CHOOSE_REFERENCE_FOLDER,
    GW_CHOOSE_PROJECT,
    GW_CHOOSE_FONT_TARGET,
    GW_CHOOSE_FOLDER,
    GW_CHOOSE_PROJECT_TARGET,
} GwChoice;

/* @files holds at least one GFile. Not called if the user backs out. */
typedef void (*GwChosenFunc)(GtkWindow *parent, const GSList *files);

/* @name is suggested for a target. */
void gw_choose_files(GtkWindow *parent, GwChoice choice, const char *name, GwChosenFunc chosen);

typedef void (*GwConfirmedFunc)(GtkWindow *parent);

/* @names are those of existing files, one to a line. */
void gw_confirm_replacing(GtkWindow *parent, const char *names, GwConfirmedFunc confirmed);
void gw_confirm_discarding(GtkWindow *parent, GwConfirmedFunc confirmed);

typedef void (*GwCharactersFunc)(GtkWindow *parent, const char *languages, const char *text);
void gw_ask_for_characters(GtkWindow *parent, GwCharactersFunc given);

/* Adds @message to the problem already showing over @parent, if there is one. */
void gw_show_problem(GtkWindow *parent, const char *message);

void gw_show_about(GtkWindow *parent);
