/* The projects to offer on the first screen: those used lately, and unsaved work that a crash left
 * behind. Documents keep both lists up to date. Blocking; any thread. */
#pragma once

#include "glyph.h"

typedef struct {
    char *path;          /* of the designer's file; nullptr for abandoned work that was untitled */
    char *copy;          /* for gw_document_recover(); nullptr unless it is abandoned work */
    char *name;          /* as in document.h */
    char *family;        /* of its newest set, or nullptr if it has none */
    gint64 time;         /* Unix time of its last use */
    GPtrArray *specimen; /* a few GwGlyph of that set, to be shown in a row; may be empty */
} GwRecent;

void gw_recent_free(GwRecent *recent);

/* An array that owns a GwRecent for each that still exists, the latest first. It opens none,
 * except once to take in the sketchbook and last project of earlier versions. */
GPtrArray *gw_list_recent();
void gw_forget_recent(const char *path);

/* Likewise for working copies with unsaved changes that no running program has. Those without any
 * are removed. */
GPtrArray *gw_list_abandoned();
void gw_discard_abandoned(const char *copy);
