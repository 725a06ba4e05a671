/* The side of the desk that only the window, tests and benchmarks use. */
#pragma once

#include "desk.h"
#include "worker.h"

/* @listener hears all news after the desk has. */
void gw_desk_listen(GwDesk *self, GwListener listener, gpointer data);
GwWorker *gw_desk_get_worker(GwDesk *self);

/* Shows the project's newest set. */
void gw_desk_open(GwDesk *self, GFile *file);

/* Draws what the set on show lacks, once it also asks for @characters, which may be empty. */
void gw_desk_draw(GwDesk *self, const char *characters);
void gw_desk_cancel(GwDesk *self);

/* Whether every request has been answered. */
gboolean gw_desk_is_idle(GwDesk *self);
