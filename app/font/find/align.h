/* Matches a text with the ink of a page, letter by letter. */
#pragma once

#include "atoms.h"
#include "patterns.h"

#include <gio/gio.h>

typedef struct {
    const GwPattern *pattern;
    gunichar blank; /* the ' ' or '\n' before it in the text, or zero */
} GwWanted;

typedef struct {
    GwGroup group; /* empty where the letter was not found */
    float misfit;
} GwMatch;

/* A new array of one GwMatch for each of @text, an array of GwWanted. The atoms that none holds
 * are passed over. If it is cancelled, it finds nothing. */
GArray *gw_align(const GArray *atoms, const GArray *text, GCancellable *cancellable);
