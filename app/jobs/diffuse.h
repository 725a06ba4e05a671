/* Draws candidates by diffusion, and adds them to a project. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

/* Called after each step with the GwGlyph as they stand, and the share of the steps done. */
typedef void (*GwGlimpseFunc)(GPtrArray *letters, double progress, gpointer data);

typedef struct {
    GwEngine *engine;
    GwProject *project;
    GwGlimpseFunc glimpse; /* or nullptr */
    gpointer data;
    GCancellable *cancellable;
} GwDiffusion;

/* Key letters for @set, whose glyphs are the designer's own, if any. Given a @parent, they are
 * more like its letters. */
GwCandidate *gw_diffuse_key_letters(const GwDiffusion *diffusion, const GwGlyphSet *set,
                                    const GwBrief *brief, const GwCandidate *parent,
                                    GError **error);
