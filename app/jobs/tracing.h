/* A batch of skeletons on its way through the model. The device's part blocks; the outlines are
 * then traced in the background, so the device can go on to another batch. */
#pragma once

#include "engine.h"
#include "finish.h"
#include "style.h"
#include "trim.h"

typedef struct GwTracing GwTracing;

/* One style on an engine. All is borrowed. */
typedef struct {
    GwEngine *engine;
    GwSkeletons *skeletons;
    const GwStyle *style;
    float width; /* by which skeletons are stretched */
    GCancellable *cancellable;
} GwHand;

/* Keeps a reference to @skeletons, and no longer needs the others when it returns. */
GwTracing *gw_tracing_start(const GwHand *hand, const GwFinish *finish, GwTrim trim,
                            GPtrArray *skeletons, GError **error);

/* Waits for a glyph, which may be blank, for each skeleton. They are not yet aligned or spaced.
 * @tracing owns the array. */
GPtrArray *gw_tracing_get_glyphs(GwTracing *tracing);

void gw_tracing_free(GwTracing *tracing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTracing, gw_tracing_free)
