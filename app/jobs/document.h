/* A project as the window has it: a working copy in the user's data folder, where each change is
 * committed as it happens, and the designer's file, which only saving changes. Calls block; one
 * thread may use a document at a time. Errors are GW_PROJECT_ERROR, and name the file. */
#pragma once

#include "project.h"

typedef struct GwDocument GwDocument;

GwDocument *gw_document_new(GError **error);

/* Fails with GW_PROJECT_ERROR_IN_USE if a document, in any process, has @path open. */
GwDocument *gw_document_open(const char *path, GError **error);

/* Whether a window has it open, and so will not see what is written to it in place. */
bool gw_document_is_open(const char *path);

/* Takes over a copy that gw_list_abandoned() named, with its history. */
GwDocument *gw_document_recover(const char *copy, GError **error);

/* If it is modified, its copy stays and is offered back, as after a crash. */
void gw_document_free(GwDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwDocument, gw_document_free)

/* Frees it, and throws its unsaved changes away. */
void gw_document_discard(GwDocument *document);

/* The working copy, which keeps a history. It lasts until the document is freed or reverted. */
GwProject *gw_document_get_project(GwDocument *document);

/* That of the designer's file, or nullptr while it is untitled. */
const char *gw_document_get_path(GwDocument *document);

/* For titles: the file's name without its ending, or "Untitled Project". To be freed. */
char *gw_document_dup_name(GwDocument *document);

/* Whether it differs from what was last opened or saved. Undoing back to that clears it. */
bool gw_document_is_modified(GwDocument *document);

/* Whether its file may not be written, so that only Save As will do. */
bool gw_document_is_read_only(GwDocument *document);

/* Needs a path. Fails with GW_PROJECT_ERROR_CHANGED if another program has changed the file: offer
 * Save As, or to replace it by saving as the same path. After any failure the copy is whole. */
bool gw_document_save(GwDocument *document, GError **error);

/* Replaces whatever is at @path, which becomes the document's file. */
bool gw_document_save_as(GwDocument *document, const char *path, GError **error);

/* Needs a path. Reads the file again, and forgets the history. Changes nothing on failure. */
bool gw_document_revert(GwDocument *document, GError **error);
