#include "worker.h"

#include "export.h"
#include "generate.h"
#include "import.h"
#include "sketchbook.h"

#include <glib/gi18n.h>

struct GwWorker {
    GwListener listener; /* NULL once the worker is freed */
    gpointer data;
    GThreadPool *thread;
    GCancellable *cancellable; /* for new requests */
    GwProject *project;        /* only the thread touches it */
};

typedef struct Request Request;
typedef gboolean (*Handler)(GwWorker *worker, Request *request, GError **error);

struct Request {
    Handler handler;
    GSList *files;
    GwGlyphSet *set;
    char *text;
    gint64 number;
    gboolean opens_project;
    GCancellable *cancellable;
};

typedef struct {
    GwWorker *worker;
    GwNews news;
} Letter;

static void deliver(gpointer data)
{
    g_autofree Letter *letter = data;
    if (letter->worker->listener != NULL)
        letter->worker->listener(&letter->news, letter->worker->data);
    g_free(letter->news.text);
    g_clear_pointer(&letter->news.items, g_ptr_array_unref);
    g_clear_pointer(&letter->news.set, gw_glyph_set_free);
    g_atomic_rc_box_release(letter->worker);
}

/* Takes the members of @news. */
static void post(GwWorker *worker, GwNews news)
{
    Letter letter = {g_atomic_rc_box_acquire(worker), news};
    g_idle_add_once(deliver, g_memdup2(&letter, sizeof letter));
}

static void post_problem(const GError *error, gpointer worker)
{
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        post(worker, (GwNews){GW_NEWS_PROBLEM, g_strdup(error->message)});
}

static gboolean post_sets(GwWorker *worker, gint64 *newest, GError **error)
{
    GPtrArray *sets = gw_project_list_sets(worker->project, error);
    if (sets == NULL)
        return FALSE;
    if (newest != NULL)
        *newest = sets->len > 0 ? ((GwGlyphSet *) sets->pdata[0])->id : 0;
    post(worker, (GwNews){GW_NEWS_SETS, .items = sets});
    return TRUE;
}

static gboolean post_set(GwWorker *worker, gint64 id, GError **error)
{
    GwGlyphSet *set = id != 0 ? gw_project_load_set(worker->project, id, error) : NULL;
    post(worker, (GwNews){GW_NEWS_SET, .set = set});
    return id == 0 || set != NULL;
}

/* Takes @project. */
static gboolean switch_project(GwWorker *worker, GwProject *project, const char *path,
                               GError **error)
{
    g_clear_pointer(&worker->project, gw_project_free);
    worker->project = project;
    gw_remember_project(path);
    post(worker, (GwNews){GW_NEWS_PROJECT, g_strdup(path)});
    gint64 newest = 0;
    return post_sets(worker, &newest, error) && post_set(worker, newest, error);
}

static gboolean open_path(GwWorker *worker, const char *path, GError **error)
{
    GwProject *project = gw_project_open(path, GW_PROJECT_EXISTING, error);
    return project != NULL && switch_project(worker, project, path, error);
}

static gboolean open_project(GwWorker *worker, Request *request, GError **error)
{
    const char *path = g_file_peek_path(request->files->data);
    if (path == NULL)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("The project is not on this computer. Copy it here first."));
    return path != NULL && open_path(worker, path, error);
}

static gboolean open_sketchbook(GwWorker *worker, Request *request, GError **error)
{
    g_autofree char *path = gw_sketchbook_path(), *set_aside = NULL;
    GwProject *project = gw_sketchbook_open(&set_aside, error);
    if (set_aside != NULL)
        post(worker,
             (GwNews){GW_NEWS_PROBLEM, g_strdup_printf(_("The sketchbook was damaged, so a new one "
                                                         "was started. The old one is kept as %s."),
                                                       set_aside)});
    return project != NULL && switch_project(worker, project, path, error);
}

static gboolean open_last(GwWorker *worker, Request *request, GError **error)
{
    g_autofree char *path = gw_recall_project();
    g_autoptr(GError) problem = NULL;
    if (path != NULL && !open_path(worker, path, &problem))
        post_problem(problem, worker);
    if (worker->project != NULL || open_sketchbook(worker, request, error))
        return TRUE;
    post(worker, (GwNews){GW_NEWS_SET});
    return FALSE;
}

static gboolean show_set(GwWorker *worker, Request *request, GError **error)
{
    return post_set(worker, request->number, error);
}

static gboolean read_files(GwWorker *worker, Request *request, GError **error)
{
    g_autoptr(GPtrArray) sources = gw_source_array_new();
    for (const GSList *file = request->files; file != NULL; file = file->next) {
        g_autoptr(GError) problem = NULL;
        if (!gw_read_sources(file->data, NULL, sources, post_problem, worker, request->cancellable,
                             &problem))
            post_problem(problem, worker);
    }
    if (g_cancellable_set_error_if_cancelled(request->cancellable, error))
        return FALSE;
    post(worker, (GwNews){GW_NEWS_SOURCES, .items = g_steal_pointer(&sources)});
    return TRUE;
}

static void on_started(const GwGlyphSet *set, guint missing, gpointer worker)
{
    g_autoptr(GError) error = NULL;
    if (!post_sets(worker, NULL, &error) || !post_set(worker, set->id, &error))
        post_problem(error, worker);
}

static void on_drew(GPtrArray *glyphs, guint done, guint total, gpointer worker)
{
    post(worker, (GwNews){GW_NEWS_GLYPHS, .items = g_ptr_array_ref(glyphs),
                          .progress = (double) done / total});
}

static void on_warned(const char *message, gpointer worker)
{
    post(worker, (GwNews){GW_NEWS_NOTICE, g_strdup(message)});
}

static gboolean generate(GwWorker *worker, Request *request, GError **error)
{
    GwGlyphSet *set = request->set;
    gboolean adds_sources = request->number < set->sources->len;
    if (!gw_import(set, post_problem, worker, request->cancellable, error))
        return FALSE;
    if (set->glyphs->len == 0 || (adds_sources && set->sources->len <= request->number))
        return TRUE;
    g_autoptr(GwEngine) engine = gw_engine_new(NULL, on_warned, worker, error);
    if (engine == NULL)
        return FALSE;
    const GwDeviceInfo *device = gw_engine_get_device_info(engine);
    post(worker, (GwNews){GW_NEWS_DEVICE, g_strdup_printf("%s, %s", device->name,
                                                          gw_device_kind_label(device->kind))});
    GwGenerateObserver observer = {on_started, on_drew, worker};
    return gw_generate(engine, worker->project, set, &observer, request->cancellable, error) &&
           post_sets(worker, NULL, error);
}

static gboolean rename_set(GwWorker *worker, Request *request, GError **error)
{
    return gw_project_rename_set(worker->project, request->number, request->text, error) &&
           post_sets(worker, NULL, error);
}

static gboolean post_saved(GwWorker *worker, GFile *file)
{
    g_autofree char *base = g_file_get_basename(file), *name = g_filename_display_name(base);
    post(worker, (GwNews){GW_NEWS_NOTICE, g_strdup_printf(_("Saved %s"), name)});
    return TRUE;
}

/* Adds an ending that the designer left off, unless that would replace a file without asking. */
static GFile *with_ending(GFile *file, const char *ending)
{
    g_autofree char *base = g_file_get_basename(file), *uri = g_file_get_uri(file);
    g_autofree char *longer_uri = g_strconcat(uri, ending, NULL);
    g_autoptr(GFile) longer = g_file_new_for_uri(longer_uri);
    return g_object_ref(strchr(base, '.') != NULL || g_file_query_exists(longer, NULL) ? file
                                                                                       : longer);
}

static gboolean export_set(GwWorker *worker, Request *request, GError **error)
{
    g_autoptr(GFile) file = with_ending(request->files->data, ".ttf");
    g_autoptr(GwGlyphSet) set = gw_project_load_set(worker->project, request->number, error);
    return set != NULL && gw_export(set, file, error) && post_saved(worker, file);
}

static gboolean save_copy(GwWorker *worker, Request *request, GError **error)
{
    g_autoptr(GFile) file = with_ending(request->files->data, GW_PROJECT_ENDING);
    return gw_export_project(worker->project, file, error) && post_saved(worker, file);
}

static void handle(gpointer item, gpointer data)
{
    g_autofree Request *request = item;
    GwWorker *worker = data;
    g_autoptr(GError) error = NULL;
    if (worker->project == NULL && !request->opens_project)
        g_set_error_literal(&error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_ACCESS,
                            _("No project is open, so nothing could be kept. Open one first."));
    if (error != NULL || !request->handler(worker, request, &error))
        post_problem(error, worker);
    post(worker, (GwNews){GW_NEWS_REQUEST_DONE});

    g_slist_free_full(request->files, g_object_unref);
    g_clear_pointer(&request->set, gw_glyph_set_free);
    g_free(request->text);
    g_object_unref(request->cancellable);
}

GwWorker *gw_worker_new(GwListener listener, gpointer data)
{
    GwWorker *worker = g_atomic_rc_box_new(GwWorker);
    *worker = (GwWorker){listener, data, g_thread_pool_new(handle, worker, 1, FALSE, NULL),
                         g_cancellable_new()};
    return worker;
}

void gw_worker_free(GwWorker *worker)
{
    worker->listener = NULL;
    g_cancellable_cancel(worker->cancellable);
    g_thread_pool_free(worker->thread, FALSE, TRUE);
    g_object_unref(worker->cancellable);
    g_clear_pointer(&worker->project, gw_project_free);
    g_atomic_rc_box_release(worker);
}

void gw_worker_cancel(GwWorker *worker)
{
    g_cancellable_cancel(worker->cancellable);
    g_object_unref(worker->cancellable);
    worker->cancellable = g_cancellable_new();
}

static void submit(GwWorker *worker, Request request)
{
    request.cancellable = g_object_ref(worker->cancellable);
    g_thread_pool_push(worker->thread, g_memdup2(&request, sizeof request), NULL);
}

static GSList *list_of(GFile *file)
{
    return g_slist_append(NULL, g_object_ref(file));
}

void gw_worker_open(GwWorker *worker, GFile *file)
{
    submit(worker, (Request){open_project, list_of(file), .opens_project = TRUE});
}

void gw_worker_open_sketchbook(GwWorker *worker)
{
    submit(worker, (Request){open_sketchbook, .opens_project = TRUE});
}

void gw_worker_open_last(GwWorker *worker)
{
    submit(worker, (Request){open_last, .opens_project = TRUE});
}

void gw_worker_show(GwWorker *worker, gint64 id)
{
    submit(worker, (Request){show_set, .number = id});
}

void gw_worker_read(GwWorker *worker, const GSList *files)
{
    GSList *copies = NULL;
    for (; files != NULL; files = files->next)
        copies = g_slist_prepend(copies, g_object_ref(files->data));
    submit(worker, (Request){read_files, g_slist_reverse(copies)});
}

void gw_worker_generate(GwWorker *worker, GwGlyphSet *set, guint first_new)
{
    submit(worker, (Request){generate, .set = set, .number = first_new});
}

void gw_worker_rename(GwWorker *worker, gint64 id, const char *family)
{
    submit(worker, (Request){rename_set, .text = g_strdup(family), .number = id});
}

void gw_worker_export(GwWorker *worker, gint64 id, GFile *file)
{
    submit(worker, (Request){export_set, list_of(file), .number = id});
}

void gw_worker_save_copy(GwWorker *worker, GFile *file)
{
    submit(worker, (Request){save_copy, list_of(file)});
}
