#pragma once

#include "project.h"
#include "recent.h"

/* As gw_document_dup_name(). @path may be nullptr. */
char *gw_name_project(const char *path);

/* Either may be nullptr. It has no specimen if @project cannot be read. */
GwRecent *gw_recent_new(const char *path, GwProject *project, gint64 time);

/* An array that owns the GwRecent added to it. */
GPtrArray *gw_recent_array_new();

/* Puts @path, which holds what @project does, first. The caller has the data lock. */
void gw_note_recent(const char *path, GwProject *project);
