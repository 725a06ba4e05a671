/* Completes a glyph set into a project. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

/* Called on the thread that generates. They may use the project and the engine meanwhile. */
typedef struct {
    /* The set is in the project, and this many of its characters are still to be drawn. */
    void (*started)(const GwGlyphSet *set, guint missing, gpointer data);
    /* These new glyphs are in the project too. */
    void (*drew)(GPtrArray *glyphs, guint done, guint total, gpointer data);
    gpointer data;
    /* Asked before each batch for a new array of the gunichar to draw first, composed ones
     * included. Either the function or its answer may be nullptr. */
    GArray *(*wishes)(gpointer data);
} GwGenerateObserver;

/* Adds @set, whose glyphs are the designer's own, to @project. Then draws the characters that it
 * asks for and lacks, and stores them batch by batch, so that a cancelled set keeps what it has. */
bool gw_generate(GwEngine *engine, GwProject *project, GwGlyphSet *set,
                 const GwGenerateObserver *observer, GCancellable *cancellable, GError **error);

/* Draws what @set, which was loaded from @project, still lacks: because it was cut short, or
 * since gw_project_set_characters(). */
bool gw_resume(GwEngine *engine, GwProject *project, const GwGlyphSet *set,
               const GwGenerateObserver *observer, GCancellable *cancellable, GError **error);

/* Makes @set, which is imported and in no project yet, a new drawing of the set @id. It gets that
 * one's edits and locked glyphs, and is another take if their references are the same. */
bool gw_inherit(GwProject *project, GwGlyphSet *set, gint64 id, GError **error);
