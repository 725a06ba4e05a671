/* Completes a glyph set into a project. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

/* Called on the thread that generates. */
typedef struct {
    /* The set is in the project, and this many of its characters are still to be drawn. */
    void (*started)(const GwGlyphSet *set, guint missing, gpointer data);
    /* These new glyphs are in the project too. */
    void (*drew)(GPtrArray *glyphs, guint done, guint total, gpointer data);
    gpointer data;
} GwGenerateObserver;

/* Adds @set, whose glyphs are the designer's own, to @project. Then draws the characters that it
 * asks for and lacks, and stores them batch by batch, so that a cancelled set keeps what it has. */
gboolean gw_generate(GwEngine *engine, GwProject *project, GwGlyphSet *set,
                     const GwGenerateObserver *observer, GCancellable *cancellable, GError **error);
