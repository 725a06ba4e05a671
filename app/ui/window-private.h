#pragma once

#include "audition.h"
#include "desk-project.h"
#include "export-dialog.h"
#include "keyword-bar.h"
#include "review-dialog.h"
#include "window.h"
#include "worker.h"

struct _GwWindow {
    AdwApplicationWindow parent_instance;

    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    GtkStack *pages;
    GtkWidget *invitation, *rule, *candidates_button;
    AdwClamp *bar_clamp;
    GwKeywordBar *keyword_bar;
    GwAudition *audition;
    AdwBin *line_slot, *sheet_slot, *proof_slot, *compare_slot, *inspector_slot, *adjust_slot;
    AdwViewStack *views, *panel;
    GwDesk *desk;
    GtkEntryBuffer *sample;
    GtkEditable *family;
    GtkLabel *device, *waiting_label;
    GtkProgressBar *progress;
    GtkRevealer *progress_row, *waiting_row;
    GMenu *charset_menu, *set_menu;

    GwWorker *worker;
    guint last_slow;         /* how many of them must finish before the progress row goes */
    GwGlyphSet *set;         /* as it was when shown, or NULL */
    gboolean is_drawing;     /* the request under way is using the device */
    gboolean is_auditioning; /* and it is drawing candidates */
    gboolean shows_candidates;

    GPtrArray *new_sources; /* dropped, and not yet part of the set shown */
    GPtrArray *withdrawn;   /* of that set, and since left out in a review */
    gboolean has_waiting;   /* sources in the project that no set has taken */
    GwReviewDialog *review; /* while it is open */

    gboolean wants_candidates; /* as soon as the worker is idle */
    GwCandidate *parent;       /* that they are to be more like, or NULL */
    char *seeded_words;        /* those that next_seed counts for */
    guint32 next_seed;

    gboolean awaits_terms; /* for the export dialog */
    GwExportChoice export_choice;
    char *export_path;
};

/* window.c: counts a request that is about to be made, and returns the worker for it. */
GwWorker *gw_window_request(GwWindow *self, gboolean is_slow);
void gw_window_show_notice(GwWindow *self, const char *text);

/* The candidates if they are wanted and there are any, or else the set, or else the welcome. */
void gw_window_show_page(GwWindow *self, gboolean wants_candidates);
const char *gw_window_get_family(GwWindow *self);

/* window-actions.c */
void gw_window_init_actions(GwWindow *self);
void gw_window_enable(GwWindow *self, const char *action, gboolean is_enabled);
void gw_window_update_actions(GwWindow *self);
void gw_window_open_project(GtkWindow *window, const GSList *files);

/* Gives a new @set the designer, copyright and licence of the one shown. */
void gw_window_pass_on_credits(GwWindow *self, GwGlyphSet *set);

/* Draws the font again, with any new references. NULL keeps the @characters. */
void gw_window_generate(GwWindow *self, const char *characters);

/* A new set with the references on show and those dropped since. NULL keeps the @characters. */
GwGlyphSet *gw_window_start_set(GwWindow *self, const char *characters);

/* Starts what was waiting for the worker to be idle. */
void gw_window_proceed(GwWindow *self);

/* window-characters.c */
void gw_window_init_characters(GwWindow *self);
void gw_window_tick_charsets(GwWindow *self);

/* Those of the ticked sets, and any others that the set shown asks for. */
char *gw_window_list_characters(GwWindow *self);

/* window-export.c */
void gw_window_init_export(GwWindow *self);
void gw_window_offer_export(GwWindow *self, const GwGlyphSet *set, const GPtrArray *notices);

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

/* The set whose sources are on show, or NULL. */
const GwGlyphSet *gw_window_get_references(GwWindow *self);
gboolean gw_window_has_pictures(GwWindow *self);
gboolean gw_window_has_new_references(GwWindow *self);

/* Gives @set the sources on show, and then the new ones, which replace their earlier selves. */
void gw_window_hand_over_sources(GwWindow *self, GwGlyphSet *set);

/* window-candidates.c */
void gw_window_init_candidate_actions(GwWindow *self);
void gw_window_stop_drawing(GwWindow *self);
void gw_window_update_sample(GwWindow *self);

/* Fails if the keywords cannot be used. */
gboolean gw_window_draw_candidates(GwWindow *self);
