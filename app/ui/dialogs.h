/* Every alert is made here, as their type changes with libadwaita's version. All take plain text.
 * An answer is not given once the widget that asked has gone. */
#pragma once

#include "file-chooser.h"

#include <adwaita.h>

typedef enum {
    GW_ANSWER_NONE,
    GW_ANSWER_DESTRUCTIVE,
    GW_ANSWER_SUGGESTED,
} GwAnswer;

/* Each button's label has a mnemonic. Any may be nullptr; the first is then "Cancel". */
typedef struct {
    const char *heading, *body;
    const char *none, *destructive, *suggested;
} GwQuestion;

typedef void (*GwAnsweredFunc)(GtkWidget *owner, GwAnswer answer);
void gw_ask(GtkWidget *owner, const GwQuestion *question, GwAnsweredFunc answered);

/* Takes @form, and hands it to @accepted if the suggested answer is given. */
typedef void (*GwFormFunc)(GtkWidget *owner, GtkWidget *form);
void gw_ask_with_form(GtkWidget *owner, const GwQuestion *question, GtkWidget *form,
                      GwFormFunc accepted);

void gw_show_message(GtkWindow *parent, const char *heading, const char *message);

/* Adds @message to the problem already showing over @parent, if there is one. */
void gw_show_problem(GtkWindow *parent, const char *message);

void gw_show_about(GtkWindow *parent);
