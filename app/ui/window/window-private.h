#pragma once

#include "audition.h"
#include "breakpoint.h"
#include "dialogs.h"
#include "export-dialog.h"
#include "keyword-bar.h"
#include "review-dialog.h"
#include "status-bar.h"
#include "welcome.h"
#include "window.h"

/* What the designer leaves a project for. */
typedef enum {
    GW_LEAVE_TO_OPEN, /* a file, or with none a new project */
    GW_LEAVE_TO_RECOVER,
    GW_LEAVE_TO_CLOSE,
} GwDeparture;

/* NOLINTNEXTLINE(*.Padding): windows are few, so fields are grouped by topic. */
struct _GwWindow {
    AdwApplicationWindow parent_instance;

    GwBreakpoint *breakpoint;
    AdwWindowTitle *title;
    AdwButtonContent *add_content, *keywords_content;
    GtkButton *export_button;
    GtkWidget *bottom_bar, *top_panel_button, *bottom_panel_button;
    GtkWidget *back_button, *views_box, *shield, *panel_box;
    AdwToastOverlay *toasts;
    GtkStack *pages;
    GwWelcome *welcome;
    GwKeywordBar *keyword_bar; /* moves between the welcome and its slot */
    GwAudition *audition;
    AdwBin *keyword_slot, *line_slot, *sheet_slot, *proof_slot, *compare_slot, *inspector_slot;
    AdwBin *font_slot, *status_slot, *top_tools, *bottom_tools;
    AdwViewSwitcher *view_switcher;
    AdwViewStack *views, *panel_pages;
    GtkRevealer *panel, *waiting_row;
    GtkLabel *waiting_label;
    GMenu *device_menu;
    GwStatusBar *status_bar;

    GwDesk *desk;
    GwWorker *worker; /* the desk's; nullptr once the window is closing */
    GwDevices *devices;
    GwProjectState *state; /* nullptr until a project is open */
    GwLabour labour;
    bool is_busy;           /* with something that can be cancelled */
    bool has_settled;       /* it knows which page to begin with */
    gint64 shown_candidate; /* of the set on show, or zero */
    bool shows_candidates;
    bool hides_panel; /* where there is room for it */
    AdwToast *reply;  /* to the last action; weak */

    GwDeparture departure;
    GFile *destination;
    bool is_leaving;    /* the question about unsaved work is being settled */
    bool is_recovering; /* from the request until the worker is idle */
    bool has_recovered;
    bool has_offered_recovery;
    GPtrArray *abandoned; /* GwRecent, until any has been offered */
    GFile *offered_copy;
    bool is_offering; /* that copy, and awaits the answer */

    GPtrArray *new_sources; /* dropped, and not yet part of the set shown */
    GPtrArray *withdrawn;   /* of that set, and since left out */
    char *first_characters; /* for a set with none before it, or nullptr for the usual */
    bool has_waiting;       /* sources in the project that no set has taken */
    GwReviewDialog *review; /* while it is open */

    bool wants_candidates; /* as soon as the worker is idle */
    GwCandidate *parent;   /* that they are to be more like, or nullptr */
    char *seeded_words;    /* those that next_seed counts for */
    guint32 next_seed;

    bool awaits_terms; /* of the reference fonts, for a dialog */
    GwExportChoice export_choice;
    char *export_path;
};

/* window.c */
void gw_window_add_actions(GwWindow *self, const GActionEntry *actions, gsize count);
GSimpleAction *gw_window_find_action(GwWindow *self, const char *name);
void gw_window_enable(GwWindow *self, const char *action, bool is_enabled);

/* Brings the pages, the title and the actions into line with all else. */
void gw_window_update(GwWindow *self);

/* window-news.c */
void gw_window_init_news(GwWindow *self);

/* window-layout.c */
void gw_window_init_layout(GwWindow *self);
void gw_window_update_layout(GwWindow *self);
void gw_window_remember_shape(GwWindow *self);

/* Closes the side panel if it lies over the views, and says whether it did. */
bool gw_window_dismiss_panel(GwWindow *self);

/* window-document.c */
void gw_window_init_document(GwWindow *self);
void gw_window_update_document(GwWindow *self);

/* Asks about unsaved work first. */
void gw_window_leave(GwWindow *self, GwDeparture departure, GFile *destination);

/* window-welcome.c */
void gw_window_init_welcome(GwWindow *self);

void gw_window_list_projects(GwWindow *self);

/* Offers work that a crash left behind: on the project just opened, or at first on any. */
void gw_window_offer_recovery(GwWindow *self);

/* window-drawing.c */
void gw_window_init_drawing(GwWindow *self);
void gw_window_update_drawing(GwWindow *self);

/* A set with the names and characters of the one on show, and nothing else. */
GwGlyphSet *gw_window_start_set(GwWindow *self, guint32 seed);

/* The same with the references on show, and those dropped since. */
GwGlyphSet *gw_window_start_next_set(GwWindow *self);

/* Starts what was waiting for the worker to be idle. */
void gw_window_proceed(GwWindow *self);

/* window-export.c */
void gw_window_init_export(GwWindow *self);

/* The family's name as a file's, which cannot lead to another folder or hide the file. */
char *gw_window_suggest_name(GwWindow *self, const char *ending);

/* window-drops.c */
void gw_window_accept_drops(GwWindow *self);

/* window-review.c */
void gw_window_init_review(GwWindow *self);
void gw_window_show_arrivals(GwWindow *self, const GPtrArray *arrivals);
void gw_window_show_waiting(GwWindow *self, const GPtrArray *names);
void gw_window_update_waiting(GwWindow *self);

/* Closes any review, whose work stays in the project. */
void gw_window_end_review(GwWindow *self);

/* The set whose sources are on show, or nullptr. */
const GwGlyphSet *gw_window_get_references(GwWindow *self);
bool gw_window_has_pictures(GwWindow *self);
bool gw_window_has_new_references(GwWindow *self);

/* Gives @set the sources on show, and then the new ones, which replace their earlier selves. */
void gw_window_hand_over_sources(GwWindow *self, GwGlyphSet *set);

/* window-candidates.c */
void gw_window_init_candidates(GwWindow *self);
void gw_window_update_sample(GwWindow *self);

/* Fails if the keywords cannot be used. */
bool gw_window_draw_candidates(GwWindow *self);
