/* The side of the desk that only the window, tests and benchmarks use. */
#pragma once

#include "desk.h"
#include "worker.h"

/* @listener hears all news after the desk has. */
void gw_desk_listen(GwDesk *self, GwListener listener, gpointer data);

/* nullptr once the desk is closed. */
GwWorker *gw_desk_get_worker(GwDesk *self);

/* Stops the worker once it has written all that it must. Later tasks are dropped. */
void gw_desk_close(GwDesk *self);

/* Shows the project's newest set. */
void gw_desk_open(GwDesk *self, GFile *file);

/* Draws what the set on show lacks, once it also asks for @characters, which may be empty. */
void gw_desk_draw(GwDesk *self, const char *characters);
void gw_desk_cancel(GwDesk *self);

/* Whether every request has been answered. */
bool gw_desk_is_idle(GwDesk *self);

/* Hands the sample text to the project, if it has changed. The desk does so in a pause anyway. */
void gw_desk_store_sample(GwDesk *self);
