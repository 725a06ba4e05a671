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

/* Each button's label has a mnemonic. Any may be NULL; the first is then "Cancel". */
typedef struct {
    const char *heading, *body;
    const char *none, *destructive, *suggested;
} GwQuestion;

typedef void (*GwAnsweredFunc)(GtkWidget *owner, GwAnswer answer);
void gw_ask(GtkWidget *owner, const GwQuestion *question, GwAnsweredFunc answered);

/* Shows an entry for each of the @titles, which end with NULL, with @initial in the first. Calls
 * @given with their texts, if the suggested answer is given. */
typedef void (*GwTextsFunc)(GtkWidget *owner, const char *const *texts);
void gw_ask_for_texts(GtkWidget *owner, const GwQuestion *question, const char *const *titles,
                      const char *initial, GwTextsFunc given);

void gw_show_message(GtkWindow *parent, const char *heading, const char *message);

/* Adds @message to the problem already showing over @parent, if there is one. */
void gw_show_problem(GtkWindow *parent, const char *message);

void gw_show_about(GtkWindow *parent);
