/* The worker's requests that read and write files. */
#include "worker-private.h"

#include "compose.h"
#include "export.h"
#include "sketchbook.h"

#include <glib/gi18n.h>

gboolean gw_worker_post_sets(GwWorker *worker, gint64 *newest, GError **error)
{
    GPtrArray *sets = gw_project_list_sets(worker->project, error);
    if (sets == NULL)
        return FALSE;
    if (newest != NULL)
        *newest = sets->len > 0 ? ((GwGlyphSet *) sets->pdata[0])->id : 0;
    gw_worker_post(worker, (GwNews){GW_NEWS_SETS, .items = sets});
    return TRUE;
}

static GwGlyphSet *load_composed(GwWorker *worker, gint64 id, GError **error)
{
    GwGlyphSet *set = gw_project_load_set(worker->project, id, error);
    if (set != NULL)
        gw_compose(set->glyphs, set->characters);
    return set;
}

gboolean gw_worker_post_set(GwWorker *worker, gint64 id, GError **error)
{
    GwGlyphSet *set = id != 0 ? load_composed(worker, id, error) : NULL;
    gw_worker_post(worker, (GwNews){GW_NEWS_SET, .set = set});
    return id == 0 || set != NULL;
}

gboolean gw_worker_post_edits(GwWorker *worker, gint64 id, GError **error)
{
    GwGlyphSet *set = load_composed(worker, id, error);
    if (set != NULL)
        gw_worker_post(worker, (GwNews){GW_NEWS_SET, .set = set, .index = TRUE});
    return set != NULL;
}

gboolean gw_worker_post_glyphs(GwWorker *worker, gint64 id, GError **error)
{
    g_autoptr(GwGlyphSet) set = load_composed(worker, id, error);
    if (set != NULL)
        gw_worker_post(
            worker, (GwNews){GW_NEWS_GLYPHS, .items = g_ptr_array_ref(set->glyphs), .progress = 1});
    return set != NULL;
}

/* Takes @project. */
static gboolean switch_project(GwWorker *worker, GwProject *project, const char *path,
                               GError **error)
{
    g_clear_pointer(&worker->project, gw_project_free);
    worker->project = project;
    g_ptr_array_set_size(worker->specimens, 0);
    gw_remember_project(path);
    gw_worker_post(worker, (GwNews){GW_NEWS_PROJECT, g_strdup(path)});
    gint64 newest = 0;
    GwCandidate *unused = NULL;
    if (!gw_worker_post_sets(worker, &newest, error) ||
        !gw_worker_post_set(worker, newest, error) ||
        !gw_project_find_unused_candidate(project, &unused, error))
        return FALSE;
    if (unused != NULL)
        gw_worker_post(worker, (GwNews){GW_NEWS_BRIEF, .candidate = unused});
    return TRUE;
}

static gboolean open_path(GwWorker *worker, const char *path, GError **error)
{
    GwProject *project = gw_project_open(path, GW_PROJECT_EXISTING, error);
    return project != NULL && switch_project(worker, project, path, error);
}

static gboolean open_project(GwWorker *worker, GwRequest *request, GError **error)
{
    const char *path = g_file_peek_path(request->files->data);
    if (path == NULL)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("The project is not on this computer. Copy it here first."));
    return path != NULL && open_path(worker, path, error);
}

static gboolean open_sketchbook(GwWorker *worker, GwRequest *request, GError **error)
{
    g_autofree char *path = gw_sketchbook_path(), *set_aside = NULL;
    GwProject *project = gw_sketchbook_open(&set_aside, error);
    if (set_aside != NULL)
        gw_worker_post(
            worker,
            (GwNews){GW_NEWS_PROBLEM, g_strdup_printf(_("The sketchbook was damaged, so a new one "
                                                        "was started. The old one is kept as %s."),
                                                      set_aside)});
    return project != NULL && switch_project(worker, project, path, error);
}

static gboolean open_last(GwWorker *worker, GwRequest *request, GError **error)
{
    g_autofree char *path = gw_recall_project();
    g_autoptr(GError) problem = NULL;
    if (path != NULL && !open_path(worker, path, &problem))
        gw_worker_post_problem(problem, worker);
    if (worker->project != NULL || open_sketchbook(worker, request, error))
        return TRUE;
    gw_worker_post(worker, (GwNews){GW_NEWS_SET});
    return FALSE;
}

static gboolean show_set(GwWorker *worker, GwRequest *request, GError **error)
{
    return gw_worker_post_set(worker, request->id, error);
}

static gboolean rename_set(GwWorker *worker, GwRequest *request, GError **error)
{
    return gw_project_rename_set(worker->project, request->id, request->text, error) &&
           gw_worker_post_sets(worker, NULL, error);
}

static gboolean post_saved(GwWorker *worker, GFile *file)
{
    g_autofree char *base = g_file_get_basename(file), *name = g_filename_display_name(base);
    gw_worker_post(worker, (GwNews){GW_NEWS_NOTICE, g_strdup_printf(_("Saved %s"), name)});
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

static gboolean save_copy(GwWorker *worker, GwRequest *request, GError **error)
{
    g_autoptr(GFile) file = with_ending(request->files->data, GW_PROJECT_ENDING);
    return gw_export_project(worker->project, file, error) && post_saved(worker, file);
}

static GSList *list_of(GFile *file)
{
    return g_slist_append(NULL, g_object_ref(file));
}

void gw_worker_open(GwWorker *worker, GFile *file)
{
    gw_worker_submit(worker, (GwRequest){open_project, list_of(file), .needs_no_project = TRUE});
}

void gw_worker_open_sketchbook(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){open_sketchbook, .needs_no_project = TRUE});
}

void gw_worker_open_last(GwWorker *worker)
{
    gw_worker_submit(worker, (GwRequest){open_last, .needs_no_project = TRUE});
}

void gw_worker_show(GwWorker *worker, gint64 id)
{
    gw_worker_submit(worker, (GwRequest){show_set, .id = id});
}

void gw_worker_rename(GwWorker *worker, gint64 id, const char *family)
{
    gw_worker_submit(worker, (GwRequest){rename_set, .text = g_strdup(family), .id = id});
}

void gw_worker_save_copy(GwWorker *worker, GFile *file)
{
    gw_worker_submit(worker, (GwRequest){save_copy, list_of(file)});
}
