/* Times each turn of the main loop, and each frame. A stall is one turn: all that the main thread
 * does between two looks for input. */
#pragma once

#include <gtk/gtk.h>

/* Forgets what was timed so far. */
void watch_start(GtkWidget *window);

/* Prints the longest stalls, with the main thread's CPU time in each, and the times of frames. */
void watch_report();

guint watch_count_frames();

/* Milliseconds since a time of g_get_monotonic_time(). */
double watch_since(gint64 start);

/* The CPU time of all threads so far, in milliseconds. */
double watch_cpu();
