#include "document.h"

#include "export.h"

struct GwDocument {
    GwProject *project;
    char *path;
};

static GwDocument *open_with(const char *path, GwProjectMode mode, GError **error)
{
    GwDocument document = {gw_project_open(path, mode, error)};
    if (document.project == NULL)
        return NULL;
    document.path = g_strdup(path);
    return g_memdup2(&document, sizeof document);
}

GwDocument *gw_document_new(GError **error)
{
    return open_with(NULL, GW_PROJECT_CREATE, error);
}
GwDocument *gw_document_open(const char *path, GError **error)
{
    return open_with(path, GW_PROJECT_EXISTING, error);
}
GwDocument *gw_document_recover(const char *copy, GError **error)
{
    return gw_document_open(copy, error);
}
void gw_document_free(GwDocument *document)
{
    gw_project_free(document->project);
    g_free(document->path);
    g_free(document);
}
void gw_document_discard(GwDocument *document)
{
    gw_document_free(document);
}
GwProject *gw_document_get_project(GwDocument *document)
{
    return document->project;
}
const char *gw_document_get_path(GwDocument *document)
{
    return document->path;
}
char *gw_document_dup_name(GwDocument *document)
{
    return g_path_get_basename(document->path != NULL ? document->path : "Untitled Project");
}
gboolean gw_document_is_modified(GwDocument *document)
{
    return FALSE;
}
gboolean gw_document_is_read_only(GwDocument *document)
{
    return FALSE;
}
gboolean gw_document_save(GwDocument *document, GError **error)
{
    return TRUE;
}
gboolean gw_document_save_as(GwDocument *document, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return gw_export_project(document->project, file, error);
}
gboolean gw_document_revert(GwDocument *document, GError **error)
{
    return TRUE;
}
