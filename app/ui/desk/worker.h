/* Does everything that could block, one request at a time, on a thread of its own. Short requests
 * are served between the batches of a drawing. Call it from the main thread; its listener is called
 * there too. */
#pragma once

#include "news.h"
#include "task.h"

/* The name of the project's setting that holds the sample text. */
#define GW_SAMPLE_SETTING "sample"

typedef struct GwWorker GwWorker;

GwWorker *gw_worker_new(GwListener listener, gpointer data);

/* Cancels drawing, and waits for what has to be written. No more news arrives. */
void gw_worker_free(GwWorker *worker);

/* Whether every request has been answered. */
bool gw_worker_is_idle(GwWorker *worker);

/* Of what has been requested so far, the first stops all reading and drawing, and the second only
 * the drawing of sets and candidates. Edits are made all the same. */
void gw_worker_cancel(GwWorker *worker);
void gw_worker_stop_drawing(GwWorker *worker);

/* The text that candidates are set in, from the next one on. */
void gw_worker_set_sample(GwWorker *worker, const char *text);

/* The characters to draw next. */
void gw_worker_wish_for(GwWorker *worker, const gunichar *characters, guint count);

/* The rest are requests. Each ends with GW_NEWS_REQUEST_DONE. */

/* Each changes the project, and shows its newest set. Unsaved work is kept for recovery, unless it
 * @discards that once the other project is open. A @file of nullptr is a new, untitled project. */
void gw_worker_open(GwWorker *worker, GFile *file, bool discards);
void gw_worker_recover(GwWorker *worker, GFile *copy, bool discards);
void gw_worker_revert(GwWorker *worker);

/* Closes the project, and throws its unsaved work away. */
void gw_worker_abandon(GwWorker *worker);

void gw_worker_show(GwWorker *worker, gint64 id);
void gw_worker_undo(GwWorker *worker);
void gw_worker_redo(GwWorker *worker);

/* Runs a copy of @task for the set @id, which may be zero. */
void gw_worker_run(GwWorker *worker, gint64 id, const GwTask *task);

/* Each keeps its sources in the project, and then tells of their arrival. */
void gw_worker_read(GwWorker *worker, const GSList *files);
void gw_worker_receive(GwWorker *worker, GwSource *source);

/* As in sources.h. */
void gw_worker_keep(GwWorker *worker, const GPtrArray *sources, bool is_accepted);
void gw_worker_discard(GwWorker *worker, const GPtrArray *sources);

/* The sources that wait arrive once more; or those of a set do, with a review for every picture. */
void gw_worker_resume(GwWorker *worker);
void gw_worker_review_again(GwWorker *worker, const GPtrArray *sources);

/* Takes @set, which has sources or a candidate, and no glyphs. Does nothing more if all of its
 * sources from @first_new on are rejected. It inherits from the set @earlier, unless that is zero.
 */
void gw_worker_generate(GwWorker *worker, GwGlyphSet *set, guint first_new, gint64 earlier,
                        const char *undo_name);

/* Each draws what the set @id then lacks. @charset is an index of gw_charsets. */
void gw_worker_finish_set(GwWorker *worker, gint64 id);
void gw_worker_add_characters(GwWorker *worker, gint64 id, const char *characters);
void gw_worker_remove_charset(GwWorker *worker, gint64 id, guint charset);

/* Takes @set as gw_worker_generate() does, and draws with seeds from that of @brief on. If @set has
 * a candidate, that comes first and the others are more like it. */
void gw_worker_draw_candidates(GwWorker *worker, GwGlyphSet *set, const GwBrief *brief);

/* Draws what the last candidates lack of the sample. */
void gw_worker_draw_specimens(GwWorker *worker);

/* These need no project. */
void gw_worker_advise(GwWorker *worker, const GwBrief *brief);
void gw_worker_list_words(GwWorker *worker);

/* Answers with one arrival, which has @text, under @index. */
void gw_worker_find_letters(GwWorker *worker, const GwSource *picture, const char *text,
                            int preview_side, guint index);
