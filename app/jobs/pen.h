/* What gives all the proportional glyphs of a set, or all its full-width ones, one finish. It is
 * learnt from the references and a fixed few letters, never from the others that are drawn. */
#pragma once

#include "doubt.h"
#include "guides.h"
#include "tracing.h"

typedef struct {
    GwFinish finish;
    GwTrim trim;
    GwGuides *guides;
    GwStandard *standard;
    GPtrArray *probes; /* the guide letters as they were traced, kept in case they are asked for */
} GwPen;

/* A letter whose style and width are those of the pen for @character. */
gunichar gw_pen_get_sample(gunichar character);

/* @hand has the style of @references for that sample. Blocking. */
GwPen *gw_pen_new(const GwHand *hand, const GPtrArray *references, gunichar sample, bool is_soft,
                  GError **error);
void gw_pen_free(GwPen *pen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPen, gw_pen_free)

/* Adds the skeleton of @character to @glyphs, if there is one. */
bool gw_add_skeleton(GwSkeletons *skeletons, GwSkeletonStyle style, gunichar character,
                     GPtrArray *glyphs, GError **error);
