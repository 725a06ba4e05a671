/* The worker's requests that describe and export a font. */
#include "worker-private.h"

#include "assemble.h"
#include "publish.h"

#include <glib/gi18n.h>

static const char *unless_set(const char *own, const char *usual)
{
    return own != NULL ? NULL : usual != NULL ? usual : "";
}

static gboolean tell_terms(GwWorker *worker, GwRequest *request, GError **error)
{
    GwGlyphSet *set = gw_project_load_set(worker->project, request->id, error);
    if (set == NULL)
        return FALSE;
    GPtrArray *notices = g_ptr_array_new_with_free_func(g_free);
    g_autofree char **lines = gw_list_notices(set);
    for (char **line = lines; *line != NULL; line++)
        g_ptr_array_add(notices, *line);
    g_autoptr(GwCredits) usual = gw_default_credits(set);
    gw_glyph_set_credit(set, unless_set(set->designer, usual->designer),
                        unless_set(set->copyright, usual->copyright),
                        unless_set(set->licence, usual->licence));
    gw_worker_post(worker, (GwNews){GW_NEWS_TERMS, .items = notices, .set = set});
    return TRUE;
}

void gw_worker_tell_terms(GwWorker *worker, gint64 id)
{
    gw_worker_submit(worker, (GwRequest){tell_terms, .id = id});
}

static gboolean credit(GwWorker *worker, GwRequest *request, GError **error)
{
    return gw_project_credit_set(worker->project, request->set, error);
}

void gw_worker_credit(GwWorker *worker, const GwGlyphSet *set)
{
    GwGlyphSet *copy = gw_glyph_set_new(set->family, "", 0);
    copy->id = set->id;
    gw_glyph_set_credit(copy, set->designer, set->copyright, set->licence);
    gw_worker_submit(worker, (GwRequest){credit, .set = copy});
}

static gboolean export_set(GwWorker *worker, GwRequest *request, GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_project_load_set(worker->project, request->id, error);
    if (set == NULL || !gw_publish(worker->project, set, (char *[]){request->text, NULL},
                                   request->number, gw_worker_post_notice, worker, error))
        return FALSE;
    g_autofree char *name = g_filename_display_basename(request->text);
    g_autofree char *message = g_strdup_printf(
        request->number == GW_REGULAR_ONLY ? _("Exported %s") : _("Exported %s and its companions"),
        name);
    gw_worker_post_notice(message, worker);
    return TRUE;
}

void gw_worker_export(GwWorker *worker, gint64 id, const char *path, guint styles)
{
    gw_worker_submit(worker,
                     (GwRequest){export_set, .text = g_strdup(path), .id = id, .number = styles});
}
