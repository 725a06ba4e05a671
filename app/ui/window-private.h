#pragma once

#include "audition.h"
#include "keyword-bar.h"
#include "sheet.h"
#include "variations.h"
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
    GwSheet *sheet;
    GtkEntryBuffer *sample;
    GtkEditable *family;
    GtkLabel *device;
    GtkProgressBar *progress;
    GtkRevealer *progress_row;
    GMenu *charset_menu, *set_menu;

    GwWorker *worker;
    guint requests;          /* unfinished */
    guint last_slow;         /* how many of them must finish before the progress row goes */
    GwGlyphSet *set;         /* as it was when shown, or NULL */
    GPtrArray *new_sources;  /* dropped, and not yet part of the set shown */
    gboolean is_drawing;     /* the request under way is using the device */
    gboolean is_auditioning; /* and it is drawing candidates */
    gboolean shows_candidates;
    GwVariations *variations; /* while that dialog is open */

    gboolean wants_candidates; /* as soon as the worker is idle */
    GwCandidate *parent;       /* that they are to be more like, or NULL */
    char *seeded_words;        /* those that next_seed counts for */
    guint32 next_seed;
};

/* window.c: counts a request that is about to be made, and returns the worker for it. */
GwWorker *gw_window_request(GwWindow *self, gboolean is_slow);
void gw_window_show_set(GwWindow *self, GwGlyphSet *set);

/* The candidates if they are wanted and there are any, or else the set, or else the welcome. */
void gw_window_show_page(GwWindow *self, gboolean wants_candidates);
const char *gw_window_get_family(GwWindow *self);

/* window-actions.c */
void gw_window_init_actions(GwWindow *self);
void gw_window_update_actions(GwWindow *self);
void gw_window_tick_charsets(GwWindow *self);
void gw_window_open_project(GtkWindow *window, const GSList *files);
void gw_window_add_sources(GtkWindow *window, GPtrArray *sources);

/* A new set with the references on show and those dropped since. NULL keeps the @characters. */
GwGlyphSet *gw_window_start_set(GwWindow *self, const char *characters);

/* Starts what was waiting for the worker to be idle. */
void gw_window_proceed(GwWindow *self);

/* window-drops.c */
void gw_window_accept_drops(GwWindow *self);

/* window-candidates.c */
void gw_window_init_candidate_actions(GwWindow *self);
void gw_window_stop_drawing(GwWindow *self);
void gw_window_update_sample(GwWindow *self);

/* Fails if the keywords cannot be used. */
gboolean gw_window_draw_candidates(GwWindow *self);
