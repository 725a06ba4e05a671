/* Finds the layout of a picture. One thread at a time may use a finder. */
#pragma once

#include "layout.h"
#include "patterns.h"
#include "picture.h"
#include "recognise.h"

#include <gio/gio.h>

/* What is learnt of characters while one picture is read, kept for the next. */
typedef struct {
    GwSkeletons *skeletons;
    GwPatterns *patterns;
    GwRecogniser *recogniser;
    GCancellable *cancellable;
} GwFinder;

/* @cancellable, which may be nullptr, must outlive it. */
GwFinder *gw_finder_new(GCancellable *cancellable);
void gw_finder_free(GwFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFinder, gw_finder_free)

typedef struct {
    GwLayout *layout;
    float misfit;    /* for each letter, in the units of gw_pattern_misfit() */
    char *doubt;     /* what was found, where that is not what the text says; else nullptr */
    bool has_failed; /* the layout is a start for the designer, but must not be used as it is */
} GwFinding;

void gw_finding_free(GwFinding *finding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFinding, gw_finding_free)

/* @text is what the picture shows, in reading order; if it is nullptr the shapes are recognised.
 * Fails if the picture is blank or the text has an unknown character. */
GwFinding *gw_find_layout(GwFinder *finder, const GwPicture *picture, const char *text,
                          GError **error);
