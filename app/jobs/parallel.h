/* Shares independent pieces of work among the processor's cores. */
#pragma once

#include <glib.h>

typedef void (*GwPieceFunc)(guint index, gpointer data);

/* Calls @work for each index below @count, from several threads, and returns when all are done. */
void gw_work_in_parallel(guint count, GwPieceFunc work, gpointer data);
