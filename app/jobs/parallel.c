#include "parallel.h"

typedef struct {
    GwPieceFunc work;
    gpointer data;
} Job;

/* A pool's items cannot be NULL, so they count from one. */
static void do_piece(gpointer number, gpointer data)
{
    const Job *job = data;
    job->work(GPOINTER_TO_UINT(number) - 1, job->data);
}

void gw_work_in_parallel(guint count, GwPieceFunc work, gpointer data)
{
    Job job = {work, data};
    GThreadPool *pool = g_thread_pool_new(do_piece, &job, (int) g_get_num_processors(), 0, NULL);
    for (guint number = 1; number <= count; number++)
        g_thread_pool_push(pool, GUINT_TO_POINTER(number), NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
}
