#pragma once

#include "sheet.h"
#include "window.h"
#include "worker.h"

struct _GwWindow {
    AdwApplicationWindow parent_instance;

    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    GtkStack *pages;
    GwSheet *sheet;
    GtkEditable *family;
    GtkLabel *device;
    GtkProgressBar *progress;
    GtkRevealer *progress_row;
    GMenu *charset_menu, *set_menu;

    GwWorker *worker;
    guint requests;         /* unfinished */
    guint last_slow;        /* how many of them must finish before the progress row goes */
    GwGlyphSet *set;        /* as it was when shown, or NULL */
    GPtrArray *new_sources; /* dropped, and not yet part of the set shown */
};

/* window.c: counts a request that is about to be made, and returns the worker for it. */
GwWorker *gw_window_request(GwWindow *self, gboolean is_slow);
void gw_window_show_set(GwWindow *self, GwGlyphSet *set);
const char *gw_window_get_family(GwWindow *self);

/* window-actions.c */
void gw_window_init_actions(GwWindow *self);
void gw_window_update_actions(GwWindow *self);
void gw_window_tick_charsets(GwWindow *self);
void gw_window_use_new_sources(GwWindow *self);
void gw_window_open_project(GtkWindow *window, const GSList *files);
void gw_window_add_sources(GtkWindow *window, GPtrArray *sources);
