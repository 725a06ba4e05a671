#include "document.h"

#include "document-folder.h"
#include "recent-private.h"
#include "working-copy.h"

#include <glib/gi18n-lib.h>

struct GwDocument {
    GwWorkFolder *folder;
    GwProject *project;
};

static bool check_not_open(const char *path, const GwWorkFolder *own, GError **error)
{
    if (path == nullptr || !gw_work_folder_is_held_for(path, own))
        return true;
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_IN_USE,
                _("%s: The project is already open. Work on it in that window, or close it there "
                  "first."),
                name);
    return false;
}

/* The caller has the data lock. */
static void announce(GwDocument *document)
{
    const char *path = gw_document_get_path(document);
    gw_work_folder_label(document->folder, path);
    if (path != nullptr)
        gw_note_recent(path, document->project);
}

/* With no @path it is untitled. */
static GwDocument *start(const char *path, bool may_be_open, GError **error)
{
    [[maybe_unused]] g_autoptr(GwDataLock) lock = gw_data_lock_new();
    if (!may_be_open && !check_not_open(path, nullptr, error))
        return nullptr;
    GwDocument document = {.folder = gw_work_folder_new(error)};
    if (document.folder == nullptr)
        return nullptr;
    document.project = gw_working_copy_create(document.folder->copy, path, error);
    if (document.project == nullptr) {
        gw_work_folder_remove(document.folder);
        return nullptr;
    }
    announce(&document);
    return g_memdup2(&document, sizeof document);
}

GwDocument *gw_document_new(GError **error)
{
    return start(nullptr, false, error);
}

GwDocument *gw_document_open(const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    return start(absolute, false, error);
}

bool gw_document_is_open(const char *path)
{
    return gw_work_folder_is_held_for(path, nullptr);
}

GwDocument *gw_document_recover(const char *copy, GError **error)
{
    [[maybe_unused]] g_autoptr(GwDataLock) lock = gw_data_lock_new();
    GwDocument document = {gw_work_folder_claim(copy)};
    if (document.folder == nullptr) {
        g_set_error_literal(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_IN_USE,
                            _("That work was already recovered or discarded in another window."));
        return nullptr;
    }
    document.project = gw_working_copy_open(copy, error);
    if (document.project == nullptr) {
        gw_work_folder_free(document.folder);
        return nullptr;
    }
    gw_work_folder_label(document.folder, gw_document_get_path(&document));
    return g_memdup2(&document, sizeof document);
}

void gw_document_discard(GwDocument *document)
{
    gw_project_free(document->project);
    gw_work_folder_remove(document->folder);
    g_free(document);
}

void gw_document_free(GwDocument *document)
{
    if (!gw_document_is_modified(document)) {
        gw_document_discard(document);
        return;
    }
    gw_project_free(document->project);
    gw_work_folder_free(document->folder);
    g_free(document);
}

GwProject *gw_document_get_project(GwDocument *document)
{
    return document->project;
}

const char *gw_document_get_path(GwDocument *document)
{
    return gw_working_copy_get_original(document->project);
}

char *gw_document_dup_name(GwDocument *document)
{
    return gw_name_project(gw_document_get_path(document));
}

bool gw_document_is_modified(GwDocument *document)
{
    return gw_working_copy_is_modified(document->project);
}

bool gw_document_is_read_only(GwDocument *document)
{
    const char *path = gw_document_get_path(document);
    return path != nullptr && gw_project_file_is_read_only(path);
}

static bool save(GwDocument *document, const char *path, GError **error)
{
    [[maybe_unused]] g_autoptr(GwDataLock) lock = gw_data_lock_new();
    if (!check_not_open(path, document->folder, error) ||
        !gw_working_copy_save(document->project, path, error))
        return false;
    announce(document);
    return true;
}

bool gw_document_save(GwDocument *document, GError **error)
{
    g_return_val_if_fail(gw_document_get_path(document) != nullptr, false);
    return save(document, nullptr, error);
}

bool gw_document_save_as(GwDocument *document, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    return save(document, absolute, error);
}

bool gw_document_revert(GwDocument *document, GError **error)
{
    g_return_val_if_fail(gw_document_get_path(document) != nullptr, false);
    GwDocument *other = start(gw_document_get_path(document), true, error);
    if (other == nullptr)
        return false;
    GwDocument old = *document;
    *document = *other;
    *other = old;
    gw_document_discard(other);
    return true;
}
